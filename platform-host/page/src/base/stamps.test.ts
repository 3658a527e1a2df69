import assert from "node:assert/strict";
import { test } from "node:test";
import { patched } from "../live/patch";
import { withStampsDrawn } from "./stamps";

/** @type {(x: number, y: number) => object[]} */
const shapesAt = (x, y) => [
  { type: "line", points: [{ x, y }], width: 1 },
  { type: "area", corners: [{ x, y }] },
  { type: "disc", centre: { x, y }, diameter: 2, solid: true },
];

/** @param {boolean} mirrored */
const stamp = (mirrored) => [{ type: "stamp", drawing: "d", at: { x: 0.2, y: 20 }, mirrored }];

const sheet = { marks: [{ shapes: stamp(false) }], drawings: [{ id: "d", shapes: shapesAt(0.1, 2) }] };
const screen = { headline: "a", panels: [sheet], prompts: [{ input: { pen: stamp(true) } }] };

test("a stamp becomes its drawing at its place, in marks and prompts alike", () => {
  const drawn = withStampsDrawn(screen);
  assert.deepEqual(drawn.panels[0].marks[0].shapes, shapesAt(0.3, 22));
  assert.deepEqual(drawn.prompts[0].input.pen, shapesAt(0.1, 22));
});

test("so it does in a picture and in a guide", () => {
  assert.deepEqual(withStampsDrawn([sheet])[0].marks[0].shapes, shapesAt(0.3, 22));
  assert.deepEqual(withStampsDrawn([{ panels: [sheet] }])[0].panels[0].marks[0].shapes, shapesAt(0.3, 22));
});

test("what a patch leaves alone stays the same object", () => {
  const next = patched(screen, [{ op: "replace", path: "/headline", value: "b" }]);
  assert.equal(withStampsDrawn(next).prompts, withStampsDrawn(screen).prompts);
});
