import assert from "node:assert/strict";
import { test } from "node:test";
import { soundOf } from "./cues";

const paper = (marks, crossedOut = false) => [{ type: "grid", marks, tallies: [{ bars: [{ crossedOut }] }] }];
const dot = { ink: "neutral", figure: { type: "doodle" } };
const cross = { ...dot, ink: "hit" };

test("a move sounds like the gravest thing that it adds to the paper", () => {
  assert.equal(soundOf(paper([]), paper([cross], true), false), "loss");
  assert.equal(soundOf(paper([]), paper([dot, cross]), false), "hit");
  assert.equal(soundOf(paper([cross]), paper([cross, dot]), false), "stroke");
  assert.equal(soundOf(paper([cross]), paper([cross, dot]), true), "plop");
});
