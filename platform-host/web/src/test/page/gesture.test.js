import assert from "node:assert/strict";
import { test } from "node:test";
import { continued, marksOf, moveOf, slipOf } from "../../main/resources/org/arkush/web/page/inputs/gesture.js";

const panel = { width: 297, height: 210, creased: true };
const within = { left: 0, top: 0, right: 148.5, bottom: 210 };
const reaching = (verb, length) => ({
  verb,
  input: { within, subject: { id: "k1" }, reach: { centre: { x: 40, y: 40 }, diameter: 2 * length + 0.02 } },
});
const [aim, step] = [reaching("strike", 60), reaching("move", 20)];

const along = (prompts, ...xs) =>
  xs
    .map((x) => ({ x, y: 40 }))
    .reduce(continued, { from: { x: xs[0], y: 40 }, to: { x: xs[0], y: 40 }, dragged: false, ...prompts });
const movesOf = (gesture) => marksOf(gesture).map(moveOf);

test("a dragged soldier stops at the end of his step, and pulled further aims from there", () => {
  assert.deepEqual(movesOf(along({ aim, step }, 45, 55)), ["move k1 50 40"]);
  assert.deepEqual(movesOf(along({ aim, step }, 45, 85)), ["move k1 60 40"]);
  assert.deepEqual(movesOf(along({ aim, step }, 45, 95, 140)), ["move k1 60 40", "strike k1 120 40"]);
  assert.deepEqual(movesOf(along({ step }, 45, 140)), ["move k1 60 40"]);
});

test("a tap on the other half or far out of reach is a slip, and a drag to there stops at the limit", () => {
  assert.equal(slipOf(along({ aim }, 200), panel), "other-half");
  assert.equal(slipOf(along({ aim }, 130), panel), "too-far");
  assert.equal(slipOf(along({ aim }, 105), panel), null);
  assert.equal(slipOf(along({ aim }, 70, 200), panel), null);
  assert.deepEqual(movesOf(along({ aim }, 70, 200)), ["strike k1 100 40"]);
});
