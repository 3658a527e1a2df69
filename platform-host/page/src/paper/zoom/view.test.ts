import assert from "node:assert/strict";
import { test } from "node:test";
import { placeIn, settled, visiblePart, WHOLE } from "./view";

const tallWindow = { width: 400, height: 600 };

test("a square paper lies in the middle of a tall window, or low in it", () => {
  assert.deepEqual(placeIn(WHOLE, tallWindow, 1), { width: 400, height: 400, left: 0, top: 100 });
  assert.equal(placeIn(WHOLE, tallWindow, 1, true).top, 150);
});

test("the visible part of a zoomed paper has the window's shape, and stays on the paper", () => {
  const inTheCorner = settled({ zoom: 2, centre: { x: 1, y: 0 } }, tallWindow, 1);
  assert.deepEqual(visiblePart(inTheCorner, tallWindow, 1), { left: 0.5, top: 0, right: 1, bottom: 0.75 });
});

test("a paper that is still shorter than its window is visible from top to bottom", () => {
  const { top, bottom } = visiblePart(settled({ ...WHOLE, zoom: 1.2 }, tallWindow, 1), tallWindow, 1);
  assert.deepEqual([top, bottom], [0, 1]);
});
