import assert from "node:assert/strict";
import { test } from "node:test";
import { resumed } from "../../static/js/table/state/state.js";
import { TestTable, boardOf } from "./support.js";

const START = "t1: 9C AH AD AS";
const AFTER_ONE = ["t1: 9C AH AD | f1: AS", { revision: 1, cursor: 1, lastStep: "t1-f" }];
const yukon = (text = START, fields = {}, settings = {}) => new TestTable("yukon", text, fields, settings);
const actions = (table) => table.sent.map(({ action }) => action);

test("one request is under way at a time, and what has piled up behind it goes together", () => {
  const table = yukon().tap("AS").tap("AD").tap("AH");
  assert.deepEqual(actions(table), ["move"]);
  const { outbox } = table.answer(...AFTER_ONE).sent[1];
  assert.deepEqual([outbox.revision, outbox.line, outbox.entries.length], [1, ["t1-f"], 2]);
  assert.equal(table.pileOf("AH"), "f2");
});

test("a card that has turned up can be played as soon as the answer tells its face", () => {
  const table = yukon("t1: 9C | t2: <AD> AS").tap("AS");
  table.answer("t1: 9C | t2: AD | f1: AS", { revision: 1, cursor: 1, lastStep: "t2-f" });
  assert.deepEqual(table.tap("AD").waiting, ["t2-f"]);
});

test("a move is kept and sent again until it is answered, and the second failure is told", () => {
  const table = yukon().tap("AS").hear("failed");
  assert.deepEqual([table.state.link.isLost, table.turn.send], [false, undefined]);
  assert.equal(table.hear("retry").hear("failed").state.link.isLost, true);
  table.hear("retry").answer(...AFTER_ONE);
  assert.deepEqual([actions(table), table.waiting, table.state.link.isLost], [["move", "outbox", "outbox"], [], false]);
});

test("what only the server can work out is declined without a connection, and is never sent later", () => {
  const table = yukon().tap("AS").do("finish").hear("slow");
  assert.deepEqual(table.told, ["needsConnection"]);
  for (const action of ["finish", "rewind", "hint"]) assert.deepEqual(table.do(action).told, ["needsConnection"]);
  assert.deepEqual(actions(table.answer(...AFTER_ONE)), ["move"]);

  const failed = yukon().do("finish").hear("failed");
  assert.deepEqual([failed.told, actions(failed.hear("retry"))], [["noAnswer"], ["finish", "refresh"]]);
});

test("no card is played while the server works a step out", () => {
  const table = yukon().do("rewind").tap("AS");
  assert.deepEqual([table.told, table.waiting], [["stillWorking"], []]);
});

test("no move waits for a question, whose late answer is dropped", () => {
  const table = yukon().do("hint").tap("AS");
  assert.deepEqual(actions(table), ["hint", "move"]);
  table.hear("answered", { request: table.sent[0], answer: { status: 200, board: boardOf(table.chart, START) } });
  assert.deepEqual([table.pileOf("AS"), table.turn.swap], ["f1", undefined]);
});

test("a refused move is named, and the table goes back to it", () => {
  const table = yukon().tap("AS").hear("failed").tap("AD").tap("AH").hear("retry");
  table.answer(AFTER_ONE[0], { ...AFTER_ONE[1], refusal: "No." }, 422);
  assert.deepEqual(table.turn.notify, [
    { phrase: "refused", move: { phrase: "move", card: "AD", pile: "f4" } },
    { text: "No." },
  ]);
  assert.deepEqual([table.waiting, table.pileOf("AS"), table.pileOf("AD")], [[], "f1", "t1"]);
});

test("an error page takes the table back to the last board", () => {
  const table = yukon()
    .tap("AS")
    .answer(...AFTER_ONE)
    .tap("AD")
    .do("undo")
    .do("undo");
  table.hear("answered", { answer: { status: 403, problem: "From another site." } });
  assert.deepEqual(
    [table.told, table.waiting, table.state.outbox.line],
    [["refused", "From another site."], [], ["t1-f"]],
  );
  assert.deepEqual([table.pileOf("AS"), table.pileOf("AD")], ["f1", "t1"]);
});

test("a conflict sends the whole outbox, and the table changes only once all of it is kept", () => {
  const elsewhere = ["t1: 9C AH AD AS", { revision: 2, refusal: "Moved on.", keptAside: "abc" }, 409];
  const table = yukon()
    .tap("AS")
    .answer(...elsewhere)
    .tap("AD")
    .answer(...elsewhere);
  assert.deepEqual([actions(table), table.pileOf("AD")], [["move", "outbox", "outbox"], "f4"]);
  assert.deepEqual(table.tap("AH").told, ["stillWorking"]);
  table.answer(...elsewhere);
  assert.deepEqual([table.waiting, table.pileOf("AS"), table.state.keptAside], [[], "t1", "abc"]);
});

test("cards that went home unseen are not shown under a move that was made without them", () => {
  const table = yukon("t1: 8D | t2: <AD> 7S | t3: 6H", { keptDown: [] }).tap("7S").tap("6H");
  table.answer("t1: 8D 7S | t3: 6H | f4: AD", { revision: 1, cursor: 1, lastStep: "t2-t1+t2-f", keptDown: [] });
  assert.deepEqual([table.pileOf("AD"), table.waiting, table.sent[1].outbox.revision], ["t2", ["t2-t1", "t3-t1"], 0]);
});

test("an undo to a position that the server would not tell is asked of it, but not without a connection", () => {
  const restarted = () => yukon(START, { revision: 3, stepCount: 2, restartedFrom: 2 });
  assert.deepEqual([restarted().do("undo").sent[0].kind, restarted().do("undo").waiting], ["step", []]);
  assert.deepEqual(restarted().hear("refresh").hear("failed").do("undo").told, ["needsConnection"]);
});

test("the verdict after every move is asked once, when nothing waits", () => {
  const table = yukon(START, {}, { alwaysCheck: true })
    .tap("AS")
    .answer(...AFTER_ONE);
  assert.deepEqual(actions(table.answer(...AFTER_ONE)), ["move", "check"]);
});

test("the verdict after every move does not push other advice off the table", () => {
  const table = yukon(START, {}, { alwaysCheck: true }).do("fair-hint");
  assert.deepEqual(actions(table.answer(START, { advice: "Free the ace of spades." })), ["fair-hint"]);
});

test("closing the advice stops the moves that it plays by itself", () => {
  const table = yukon().do("hint").answer(START, { arrow: "t1-f" });
  table.state = { ...table.state, isShowPaused: false };
  assert.equal(table.do("close", { panel: "advice" }).state.isShowPaused, true);
});

test("a new page shows the moves that an earlier one left, and sends them as an outbox", () => {
  const { history, faces, outbox } = yukon().tap("AS").state;
  const table = yukon();
  table.state = resumed(table.state, JSON.parse(JSON.stringify({ history, faces, outbox })), false);
  assert.deepEqual([table.pileOf("AS"), actions(table.hear("retry"))], ["f1", ["outbox"]]);
});

test("a line that was asked for and never came does not begin to play when the connection returns", () => {
  const table = yukon().do("show").hear("failed").hear("retry").answer(START, { isShowing: true, arrow: "t1-f" });
  assert.deepEqual([table.state.board.isShowing, table.state.isShowPaused], [true, true]);
});

test("a step that sends cards home round one that is turning up is sent as it was shown", () => {
  const table = yukon("t1: <2S> AS | t2: AD").do("home", { onlySafe: false });
  assert.deepEqual(table.sent[0].outbox.entries[0].steps, ["t1-f+t2-f"]);
});
