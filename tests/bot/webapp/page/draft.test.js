// A play in the making, on trees that are small enough to read.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../../../bot/webapp/page/table/draft.js";

/** Each play is its steps, as in "13/8 8/5*". A step that bears off with a larger die names it: "2/0(6)". */
function draftOf(...plays) {
  const tree = [[], []];
  for (const play of plays) {
    let node = 1;
    for (const step of play.split(" ")) {
      const [start, end, die = start - end] = step.match(/\d+/g).map(Number);
      let branch = tree[node].find((other) => other[0] === start && other[2] === die);
      if (!branch) {
        branch = [start, end, die, step.endsWith("*"), tree.push([]) - 1];
        tree[node].push(branch);
      }
      node = branch[4];
    }
  }
  return new Draft(tree);
}

const written = (way) => way.map(([start, end]) => `${start}/${end}`).join(" ");
const move = (draft, start, end) => draft.make(draft.targets(start).get(end));
const fiveThree = () => draftOf("13/8 8/5", "13/8 13/10", "13/8 6/3", "13/10 10/5", "13/10 13/8", "6/3 13/8");

test("a new draft has no steps, and offers the checkers that can move", () => {
  const draft = fiveThree();
  assert.deepEqual([draft.steps, draft.isWhole, draft.movable], [[], false, new Set([13, 6])]);
});

test("a checker reaches a point by one die or by both, and one that cannot move reaches none", () => {
  const targets = fiveThree().targets(13);
  assert.deepEqual([...targets.values()].map(written), ["13/8", "13/10", "13/8 8/5"]);
  assert.equal(fiveThree().targets(24).size, 0);
});

test("a point is not offered when the two ways to it hit differently", () => {
  assert.deepEqual([...draftOf("13/8* 8/5", "13/10 10/5").targets(13).keys()], [8, 10]);
  assert.ok(draftOf("13/8 8/5*", "13/10 10/5*").targets(13).has(5));
});

test("a checker is borne off by the shorter way", () => {
  assert.equal(written(draftOf("4/0(6) 3/2", "4/3* 3/0(6)").targets(4).get(0)), "4/0");
});

test("the server is sent each step's start and die", () => {
  const draft = fiveThree();
  assert.deepEqual(move(draft, 13, 8), []);
  assert.deepEqual([draft.isWhole, draft.movable], [false, new Set([8, 13, 6])]);
  move(draft, 6, 3);
  assert.ok(draft.isWhole);
  assert.equal(JSON.stringify(draft.made), "[[13,5],[6,3]]");
});

test("a forced rest is made too, and one Undo takes back both", () => {
  const draft = fiveThree();
  assert.equal(written(move(draft, 6, 3)), "13/8");
  assert.ok(draft.isWhole);
  assert.equal(written(draft.undo()), "6/3 13/8");
  assert.deepEqual([draft.steps, draft.undo()], [[], []]);
});

test("a rest is forced when its orders all leave one position, but not when one of them hits", () => {
  assert.equal(written(move(draftOf("9/7 8/6 5/3", "9/7 5/3 8/6"), 9, 7)), "8/6 5/3");
  assert.deepEqual(move(draftOf("20/18 13/8* 8/5", "20/18 13/10 10/5"), 20, 18), []);
});

test("steps that were carried over a reload count as far as they are legal", () => {
  const wayOf = (made) => written(fiveThree().wayOf(JSON.parse(made)));
  assert.equal(wayOf("[[13,3],[10,5]]"), "13/10 10/5");
  assert.equal(wayOf("[[13,3],[6,5],[10,5]]"), "13/10");
});

test("a tap plays the die that it is given, or else the one that the checker can use", () => {
  const draft = fiveThree();
  const steps = [draft.stepBy(13, 5), draft.stepBy(13, 3), draft.stepBy(6, 5)];
  assert.equal(written(steps), "13/8 13/10 6/3");
  draft.make([steps[0]]);
  assert.equal(written([draft.stepBy(13, 5)]), "13/10");
});

test("a point can be made where two steps land on it, but the tray is no point", () => {
  const pairs = (...plays) => [...draftOf(...plays).pairs.values()].map(written);
  assert.deepEqual(pairs("8/5 6/5", "8/5 5/4", "8/7 8/5"), ["8/5 6/5"]);
  assert.deepEqual(pairs("13/9 13/9 9/5 9/5", "13/9 9/5 5/1 13/9"), ["13/9 13/9"]);
  assert.deepEqual(pairs("5/0 2/0"), []);
});

test("bearing off takes the most checkers in the fewest steps", () => {
  assert.equal(written(draftOf("5/3 5/0", "5/0 5/3", "5/0 2/0").mostOff), "5/0 2/0");
  assert.equal(written(draftOf("6/5 5/0", "5/0 6/5").mostOff), "5/0");
  assert.deepEqual(fiveThree().mostOff, []);
});
