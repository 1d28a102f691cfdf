// The opponent's steps are shown one after another, on a clock that the test moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Timeline } from "../../../../bot/webapp/page/table/timeline.js";

function timelineIn({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const [timeline, shown] = [new Timeline(), []];
  const add = (name, pause) => timeline.add(() => shown.push(name), pause);
  return { timeline, shown, add, pass: (time) => mock.timers.tick(time) };
}

test("what needs no pause is shown at once", (context) => {
  const { shown, add } = timelineIn(context);
  add("roll");
  add("step");
  assert.deepEqual(shown, ["roll", "step"]);
});

test("a step waits out the pause of the one before it", (context) => {
  const { shown, add, pass } = timelineIn(context);
  add("roll", 300);
  add("step");
  add("hit", 200);
  add("turn");
  pass(299);
  assert.deepEqual(shown, ["roll"]);
  pass(1);
  assert.deepEqual(shown, ["roll", "step", "hit"]);
  pass(200);
  assert.deepEqual(shown, ["roll", "step", "hit", "turn"]);
});

test("a touch shows the rest at once, and its old pause does not cut a later one short", (context) => {
  const { timeline, shown, add, pass } = timelineIn(context);
  add("roll", 300);
  add("step", 300);
  timeline.finish();
  assert.deepEqual(shown, ["roll", "step"]);
  add("next roll", 500);
  add("next step");
  pass(499);
  assert.deepEqual(shown, ["roll", "step", "next roll"]);
});

test("a long backlog is shown in order without waiting", (context) => {
  const { shown, add } = timelineIn(context);
  const steps = Array.from({ length: 42 }, (_, index) => index);
  for (const step of steps) add(step, 300);
  assert.deepEqual(shown, steps);
});
