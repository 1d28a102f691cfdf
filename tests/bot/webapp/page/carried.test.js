// A move in the making outlives a reload of the page.

import assert from "node:assert/strict";
import { test } from "node:test";

const DECISION = { table: 1, version: 7 };
const MOVE = { made: [[13, 5]], sent: null };
let loads = 0;

globalThis.history = {
  state: null,
  replaceState(state) {
    this.state = state;
  },
};

const load = () => import(`../../../../bot/webapp/page/table/carried.js?${loads++}`);

test("the same decision gets its steps back, once", async () => {
  (await load()).carry(DECISION, MOVE);
  const { takeCarried } = await load();
  assert.deepEqual(takeCarried(DECISION).made, MOVE.made);
  assert.equal(takeCarried(DECISION), null);
});

test("a later decision does not", async () => {
  (await load()).carry(DECISION, MOVE);
  assert.equal((await load()).takeCarried({ ...DECISION, version: 8 }), null);
});
