// The page's check of the dice. The honest rolls here are those that engine/dice.py makes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { judgeGame, recompute, useOfNumber } from "../../../../bot/webapp/page/lobby/recompute.js";

const HONEST = {
  secret: "abc",
  hashings: 2,
  fingerprint: "dfe7a23fefeea519e9bbfdd1a6be94c4b2e4529dd6b7cbea83f9959c2621b13c",
  throws: [
    [1, "7", "9", [3, 3]],
    [2, "7", "9", [6, 4]],
    [3, "42", "9", [6, 6]],
  ],
};
const seen = (more) => ({ fingerprint: HONEST.fingerprint, rolls: {}, numbers: [], ...more });
const agreed = ({ rows }) => rows.map((row) => row.agrees);

test("honest rolls agree, and the recipe is shown again where a number changes", async () => {
  const found = await recompute(HONEST, seen({ rolls: { 2: [6, 4] } }));
  assert.deepEqual([found.secretFits, agreed(found)], [true, [true, true, true]]);
  assert.deepEqual(found.rows[1].cells, [2, "6-4", "6-4"]);
  assert.deepEqual(found.recipes, ["abc:7:9:1", "abc:42:9:3"]);
});

test("another secret, or another place in the chain, does not fit the fingerprint", async () => {
  for (const change of [{ secret: "abd" }, { hashings: 1 }])
    assert.equal((await recompute({ ...HONEST, ...change })).secretFits, false);
});

test("the fingerprint that the device saw counts, not the one that the server names now", async () => {
  const found = await recompute(HONEST, seen({ fingerprint: "earlier" }));
  assert.deepEqual([found.secretFits, found.fingerprint], [false, "earlier"]);
});

test("a roll that the secret does not give is caught, whether it was told or only seen", async () => {
  const told = { ...HONEST, throws: [[1, "7", "9", [6, 6]]] };
  assert.deepEqual(agreed(await recompute(told)), [false]);
  assert.deepEqual(agreed(await recompute(told, seen({ rolls: { 1: [3, 3] } }))), [false]);
  assert.deepEqual(agreed(await recompute(HONEST, seen({ rolls: { 2: [1, 2] } }))), [true, false, true]);
});

test("a game counts as checked only against a fingerprint that the device saw during play", async () => {
  const finding = async (pages, chain) => (await judgeGame(pages, () => chain)).finding;
  assert.equal(await finding([HONEST], seen({ rolls: { 2: [6, 4] } })), "witnessed");
  assert.equal(await finding([HONEST], seen()), "consistent");
  assert.equal(await finding([HONEST]), "consistent");
  assert.equal(await finding([HONEST], seen({ fingerprint: "earlier" })), "wrong");
  const forged = { ...HONEST, throws: [[4, "7", "9", [7, 7]]] };
  assert.deepEqual(await judgeGame([HONEST, forged], () => seen()), { finding: "wrong", roll: 4 });
});

test("the device's number counts only on its own side", () => {
  assert.deepEqual(useOfNumber(HONEST, [0], seen({ numbers: ["42"] })), { own: [3], isMissing: false });
  assert.deepEqual(useOfNumber(HONEST, [1], seen({ numbers: ["42"] })), { own: [], isMissing: false });
  assert.deepEqual(useOfNumber(HONEST, [0]), { own: [], isMissing: false });
});

test("a number that is dropped, or taken up too late, is missed", () => {
  assert.ok(useOfNumber(HONEST, [0], seen({ numbers: ["7"] })).isMissing);
  assert.ok(useOfNumber(HONEST, [0], seen({ numbers: ["42"], ownFrom: 2 })).isMissing);
  assert.ok(!useOfNumber(HONEST, [0], seen({ numbers: ["7", "42"], ownFrom: 1 })).isMissing);
});
