// Where the points and the checkers lie, on screens of every shape.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BAR, Geometry, OFF, POINTS } from "../../../../bot/webapp/page/board/geometry.js";

const SIZES = { "small phone": [320, 380], "tall phone": [390, 620], "phone on its side": [640, 300] };
const backgammon = (point) => 25 - point;
const longNardy = (point) => ((point + 11) % 24) + 1;
const layoutOf = (facing, mirrored = false) => ({ mirrored, facing: [OFF, ...POINTS.map(facing), BAR] });
const near = (one, other) => assert.ok(Math.abs(one - other) < 1e-6, `${one} is not ${other}`);

for (const [name, [width, height]] of Object.entries(SIZES)) {
  describe(`on a ${name}`, () => {
    const board = new Geometry(width, height, layoutOf(backgammon));

    test("the points run leftwards along the bottom and back along the top, around the bar", () => {
      near(board.x(0, 1), width - board.rim - board.column / 2);
      for (const point of POINTS.slice(0, 12)) {
        assert.deepEqual([board.row(0, point), board.row(0, 25 - point)], [1, -1]);
        near(board.x(0, point), board.x(0, 25 - point));
        if (point > 1)
          near(board.x(0, point - 1) - board.x(0, point), board.column + (point === 7 ? board.bar : 0));
      }
      near(board.x(0, BAR), (board.x(0, 6) + board.x(0, 7)) / 2);
    });

    test("the other colour's point lies on the one that faces it, in both games", () => {
      for (const facing of [backgammon, longNardy]) {
        const game = new Geometry(width, height, layoutOf(facing));
        for (const point of POINTS) assert.deepEqual(game.slot(1, point, 0), game.slot(0, facing(point), 0));
      }
    });

    test("a mirrored board swaps left and right, and the halves in which the colours throw", () => {
      const mirrored = new Geometry(width, height, layoutOf(backgammon, true));
      for (const point of POINTS) near(mirrored.x(0, point), width - board.x(0, point));
      assert.ok(board.half(0).x > width / 2);
      assert.deepEqual([mirrored.half(0), mirrored.half(1)], [board.half(1), board.half(0)]);
    });

    test("a short stack's checkers touch, and one of fifteen stays clear of the rail and the dice", () => {
      const pitch = board.slot(0, 6, 0).y - board.slot(0, 6, 1).y;
      if (height > width) near(pitch, board.checker);
      else assert.ok(pitch > 0.85 * board.checker && pitch <= board.checker);
      assert.ok(board.slot(0, 6, 0).y + board.checker / 2 <= height - board.rail);
      assert.ok(board.slot(0, 6, 14).y - board.checker / 2 >= (height + board.die) / 2);
    });

    test("the checkers for which a point has no room pile up on the last, and five are always seen", () => {
      const room = board.room(6);
      assert.ok(room >= 5 && board.slot(0, 6, room - 1).y < board.slot(0, 6, room - 2).y);
      assert.deepEqual(board.slot(0, 6, 14), board.slot(0, 6, room - 1));
    });

    test("a turned board has its home below, and larger checkers if it is taller than wide", () => {
      for (const mirrored of [false, true]) {
        const turned = new Geometry(width, height, layoutOf(longNardy, mirrored), true);
        assert.equal(turned.checker > board.checker, height > width);
        const corner = turned.onBoard({ x: mirrored ? width : 0, y: height });
        assert.ok(Math.abs(corner.x - turned.x(0, 1)) < turned.column && corner.y === turned.height);
      }
    });

    test("checkers on the bar wait beside the row that they enter, and stay on the board", () => {
      assert.deepEqual([board.row(0, BAR), board.row(1, BAR)], [-1, 1]);
      assert.ok(board.slot(0, BAR, 14).y - board.checker / 2 >= board.rail);
    });
  });
}
