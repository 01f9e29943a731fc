import assert from "node:assert/strict";
import { test } from "node:test";
import { bestScale, fan, pilesUnder } from "../../static/js/table/drawing/geometry.js";

const column = (x) => ({ x, y: 0, dx: 0, dy: 1, reach: 99, fanned: 0 });
const places = { t1: column(0), t2: column(108), f1: { x: 216, y: 450, dx: 0, dy: 0, reach: 1, fanned: 0 } };
const measures = { places, width: 100, height: 140, strip: 0.22, step: 0.25, feltWidth: 400, floor: 600 };
const pile = (size) => ({ cards: Array.from({ length: size }, (_, index) => `k${index}`), down: 0 });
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
