import assert from "node:assert/strict";
import { test } from "node:test";
import { cuesOf } from "../../static/js/table/on-demand/cues.js";
import { FIGURES } from "../../static/js/table/on-demand/figures.js";
import { TestTable } from "./support.js";

const start = () => new TestTable("yukon", "t1: <4C> 7S | t2: 8D | t3: AS | t4: 5H");

function heard(table, act) {
  const before = table.state;
  return cuesOf(before, act(table).turn);
}

test("each thing that happens to a card has its own sound", () => {
  const table = start();
  assert.deepEqual(
    heard(table, (it) => it.do("lift", { card: "7S" })),
    ["pickUp"],
  );
  assert.deepEqual(
    heard(table, (it) => it.do("drop", { card: "7S", over: ["t4"] })),
    ["refusal"],
  );
  assert.deepEqual(
    heard(table, (it) => it.tap("7S")),
    ["layDown"],
  );
  const answer = (it) =>
    it.answer("t1: 4C | t2: 8D 7S | t3: AS | t4: 5H", { revision: 1, cursor: 1, lastStep: "t1-t2" });
  assert.deepEqual(heard(table, answer), ["turn"]);
  assert.deepEqual(
    heard(table, (it) => it.tap("AS")),
    ["home"],
  );
  assert.deepEqual(
    heard(table, (it) => it.tap("5H")),
    ["refusal"],
  );
});

test("a card that is put back is laid down, and looking makes no sound", () => {
  const table = start().do("lift", { card: "7S" });
  assert.deepEqual(
    heard(table, (it) => it.do("drop", { card: "7S", over: [] })),
    ["layDown"],
  );
  assert.deepEqual(
    heard(table, (it) => it.do("pointAt", { place: { card: "7S", pile: "t1" } })),
    [],
  );
});

test("a win sounds once, with its last card", () => {
  const table = new TestTable("yukon", "t1: AS");
  assert.deepEqual(
    heard(table, (it) => it.tap("AS")),
    ["home", "win"],
  );
  assert.deepEqual(
    heard(table, (it) => it.answer("f1: AS", { revision: 1, cursor: 1, status: "won" })),
    [],
  );
});

test("every figure keeps every card on the stage", () => {
  const shares = (count) => Array.from({ length: count + 1 }, (_, index) => index / count);
  const dancers = shares(8)
    .slice(0, -1)
    .flatMap((pile) => shares(12).map((height) => ({ pile, height, order: pile + height / 9 })));
  for (const [name, figure] of Object.entries(FIGURES))
    for (const stage of [
      { width: 290, height: 560 },
      { width: 1700, height: 700 },
    ])
      for (const time of shares(60))
        for (const dancer of dancers) {
          const { x, y } = figure(dancer, time, stage);
          assert.ok(
            x >= -0.01 && x <= stage.width + 0.01 && y >= -0.01 && y <= stage.height + 0.01,
            `${name} ${x} ${y}`,
          );
        }
});
