import assert from "node:assert/strict";
import { test } from "node:test";
import "../../testing/browser";
import { keysFor } from "../form/new-piece";
import { edited, givenTo, withChanges, worded } from "../form/settings";
import { stretched } from "../form/use-form";
import { openWorkshop, undone, untouched, withStep, workOn } from "../variants/work";
import { ownWording } from "./formulas";

const draft = (width) => ({ base: "game", settings: { width } });

test("a draft takes over its base's settings once, so that one which is dropped stays dropped", () => {
  const form = { settings: { "own.a.count": "1", width: "6" } };
  const dropped = edited(draft("8"), form, ({ width }) => ({ width }));
  assert.deepEqual(edited(dropped, form, (same) => same).settings, { width: "8" });
});

test("a piece goes to one seat with all its fields and no other's, and a new name stands for every language", () => {
  const settings = { "own.a.name.uk": "Кіт", "own.a.name.en": "Cat", "own.ab.count": "1" };
  assert.deepEqual(givenTo(worded(settings, "own.a.name", "Tom"), ["own.a"], 2), {
    "seat2.own.a.name": "Tom",
    "own.ab.count": "1",
  });
});

test("typing on in one field is one step to undo", () => {
  const typed = ["1", "12"].reduce((work, width) => withStep(work, draft(width), "width"), {
    draft: draft("6"),
    earlier: [],
  });
  assert.deepEqual(undone(withStep(typed, draft("9"))).draft, draft("12"));
  assert.deepEqual(undone(typed).draft, draft("6"));
});

test("coming back finds the work as it was, and bringing another draft leaves it one step away", () => {
  openWorkshop(draft("7"));
  openWorkshop(untouched("game"));
  assert.deepEqual(workOn("game").draft, draft("7"));
  openWorkshop(draft("9"));
  assert.deepEqual(undone(workOn("game")).draft, draft("7"));
});

test("changes at set-up are added to the work, whose pieces, options and rules stay", () => {
  const work = {
    name: "Mine",
    complete: true,
    rules: ["mines", "sonar"],
    settings: { "own.kite.count": "1", "mines.count": "5", width: "8", "seat1.start": "big" },
  };
  const before = { rules: ["mines"], settings: { width: "6", height: "6" } };
  const after = { rules: ["salvo"], settings: { width: "6", height: "7", "seat2.start": "small" } };
  assert.deepEqual(withChanges(work, before, after, ["seat1.start", "seat2.start"]), {
    name: "Mine",
    complete: true,
    rules: ["sonar", "salvo"],
    settings: { "own.kite.count": "1", width: "8", height: "7", "seat2.start": "small" },
  });
});

test("a formula is one's own once its text or its sentence is no example's", () => {
  const question = { key: "f", sentenceKey: "s", written: [], examples: [{ formula: "2", sentence: "Two." }] };
  const isOwn = (f, s) => ownWording(question, { settings: { f, s } }) !== undefined;
  assert.deepEqual([isOwn(), isOwn("standard", ""), isOwn("2", "Two.")], [false, false, false]);
  assert.deepEqual([isOwn("3", ""), isOwn("2", "A pair.")], [true, true]);
});

test("a new piece's id is its name's first word, unless that is taken", () => {
  const table = { key: "own", pieces: [{ key: "seat2.own.кіт" }] };
  assert.deepEqual(keysFor("3 М’ячі!", table), ["own.мячі", "own.мячі-a"]);
  assert.deepEqual(keysFor("Кіт у чоботях", table), ["own.кіт-a", "own.кіт-b"]);
  assert.equal(keysFor("🐉", table)[0], "own.own");
});

test("a drawing is stretched when only its box has changed, and not when a step back has changed both", () => {
  const tables = (value, right) => [
    { pieces: [{ fields: [{ key: "d", value }], canvases: { d: { box: { left: 0, top: 0, right, bottom: 10 } } } }] },
  ];
  assert.deepEqual(stretched(tables("M0 0 20 10", 20), tables("M0 0 20 10", 10)), { d: "M0 0 10 10" });
  assert.deepEqual(stretched(tables("M0 0 10 10", 10), tables("M0 0 20 10", 20)), {});
});
