import assert from "node:assert/strict";
import test from "node:test";
import { condensed } from "./condensed";

test("sentences that begin alike say their beginning once", () => {
  assert.deepEqual(condensed(["Mum goes to A-1: no.", "Dad goes to B-2: yes.", "Dad goes to C-3: no."]), [
    "Mum goes to A-1: no.",
    "Dad goes to B-2: yes; C-3: no.",
  ]);
});

test("a sentence with another beginning starts a new line", () => {
  assert.deepEqual(
    condensed(["Player 1 goes left.", "Player 1 goes right.", "Player 1 wins a box.", "Player 2 goes up."]),
    ["Player 1 goes left; right.", "Player 1 wins a box.", "Player 2 goes up."],
  );
});

test("a repeated sentence keeps its last word, so that it is still counted", () => {
  assert.deepEqual(condensed(["Dad wins a box.", "Dad wins a box."]), ["Dad wins a box; box."]);
});

test("a name in common is not enough", () => {
  const sentences = ["Player 1 folds the sheet.", "Player 1 loses Robin."];
  assert.deepEqual(condensed(sentences), sentences);
});
