import assert from "node:assert/strict";
import test from "node:test";
import { speak } from "../../testing/browser";
import { readHint } from "./hint-words";

const written = (symbol, cell) => ({ cells: [cell], figure: { type: "writing", symbol } });
const grid = { width: 5, height: 5, letters: "ABCDE" };
const screen = {
  panels: [{ type: "grid", id: "board", grid, marks: [written("A", [1, 2]), written("T", [2, 2])] }],
  prompts: [
    { verb: "mark", label: "Mark", input: { type: "cells" } },
    { verb: "look", label: "Look", input: { type: "cells" } },
    { verb: "sign", label: "Sign", input: { type: "cells", words: ["X", "O"] } },
    { verb: "line", label: "Line", input: { type: "edges" } },
    { verb: "write", label: "Write", input: { type: "trail", panel: "board" } },
    { verb: "guess", label: "Guess", input: { type: "line" } },
    { verb: "aim", label: "Aim", input: { type: "spot" } },
    { verb: "pass", label: "Pass", input: { type: "none" } },
  ],
};

test("a hint is a sentence, and never the move as it is typed", () => {
  speak("en");
  const hints = {
    "mark B-2": "The computer would choose B-2.",
    "look B-2": "The computer would press “Look” and choose B-2.",
    "sign X B-2": "The computer would write X in B-2.",
    "line A1:B1": "The computer would join A1 and B1.",
    "write C B-2 B-2 B-3 C-3": "The computer would write C in B-2, to make CAT.",
    "guess 1234": "The computer would try 1234.",
    "aim 40.5 20": "The computer’s move is shown on the paper.",
    pass: "The computer would choose “Pass”.",
  };
  for (const [move, told] of Object.entries(hints)) assert.equal(readHint(move, screen).told, told);
});
