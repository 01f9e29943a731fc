import assert from "node:assert/strict";
import { test } from "node:test";
import { bestScale, fan, pilesUnder } from "../../static/js/table/drawing/geometry.js";

const column = (x) => ({ x, y: 0, dx: 0, dy: 1, reach: 99, fanned: 0 });
const places = { t1: column(0), t2: column(108), f1: { x: 216, y: 450, dx: 0, dy: 0, reach: 1, fanned: 0 } };
const card = { width: 100, height: 140, strip: 0.22, sideStrip: 0.3 };
const measures = { places, ...card, step: 0.25, lane: 108, lowRows: 0, feltWidth: 400, floor: 600 };
const pile = (size, down = 0) => ({ cards: Array.from({ length: size }, (_, index) => `k${index}`), down });
const position = { t1: pile(1), t2: pile(10), f1: pile(0) };

test("a drop counts only where the card is more on the target than on the column that it came from", () => {
  assert.deepEqual(pilesUnder(measures, position, "t1", { x: 14, y: 36 }), []);
  assert.deepEqual(pilesUnder(measures, position, "t1", { x: 14, y: 250 }), []);
  assert.deepEqual(pilesUnder(measures, position, "t1", { x: 53, y: 0 }), []);
  assert.deepEqual(pilesUnder(measures, position, "t1", { x: 55, y: 0 }), ["t2"]);
  assert.deepEqual(pilesUnder(measures, position, "t1", { x: 200, y: 400 }), ["f1", "t2"]);
});

test("a column of any length ends above the floor", () => {
  for (const size of [2, 15, 40]) assert.ok(fan(measures, "t1", pile(size)).points.at(-1).y + 140 <= 600.001);
});

test("the cards shrink only when a pile's place would reach below the floor", () => {
  const short = { ...position, t2: pile(2) };
  assert.equal(bestScale(measures, 1, short), 1);
  assert.equal(bestScale({ ...measures, floor: 531 }, 1, short), 0.9);
});

test("a column stops above a low row of piles, and a card from it can be dropped there", () => {
  const f1 = { ...places.f1, x: 0, y: 450, isLow: true };
  const low = { ...measures, places: { ...places, f1 }, lowRows: 1.1 };
  assert.ok(fan(low, "t1", pile(30)).points.at(-1).y + 140 < f1.y);
  assert.deepEqual(pilesUnder(low, position, "t1", { x: 0, y: 440 }), ["f1"]);
});

test("face-down cards give way before a face-up one loses its rank, but never vanish", () => {
  const steps = (size) => {
    const { points, isTight } = fan(measures, "t1", pile(size, 6));
    return { down: points[1].y, up: points.at(-1).y - points.at(-2).y, isTight };
  };
  assert.ok(steps(20).down < steps(8).down);
  assert.ok(steps(20).up >= 140 * 0.22 && !steps(20).isTight);
  assert.ok(steps(50).down >= 5 && steps(50).isTight);
});
