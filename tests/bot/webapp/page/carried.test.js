// What is half done outlives a reload of the page.

import assert from "node:assert/strict";
import { test } from "node:test";

const MOVE = { moves: [[[13, 5]]] };
let loads = 0;

globalThis.history = {
  state: { depth: 2 },
  replaceState(state) {
    this.state = JSON.parse(JSON.stringify(state));
  },
};

const load = () => import(`../../../../bot/webapp/page/table/carried.js?${loads++}`);

test("each thing comes back by its name until it is done with, and the rest of the entry is kept", async () => {
  const { carry } = await load();
  carry("move 1", MOVE);
  carry("move 2", MOVE);
  carry("move 2", undefined);
  const { carried } = await load();
  assert.deepEqual([carried("move 1"), carried("move 2"), history.state.depth], [MOVE, undefined, 2]);
});

test("a browser that refuses the entry loses nothing while the page is open", async () => {
  const { carry, carried } = await load();
  history.replaceState = () => assert.fail("too often");
  carry("move 3", MOVE);
  assert.deepEqual(carried("move 3"), MOVE);
});
