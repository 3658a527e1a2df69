import assert from "node:assert/strict";
import { test } from "node:test";
import "../../testing/browser";
import { pathOf, refitted, strokesOf, tidied } from "./strokes";

const box = { left: 0, top: 0, right: 26, bottom: 16 };

test("a shivering line comes to few points, and a sharp corner stays", () => {
  const shivering = Array.from({ length: 400 }, (_, step) => [1 + step / 20, 8 + (step % 2) / 20]);
  assert.ok(tidied(shivering, box).length <= 4);
  assert.equal(
    pathOf([
      tidied(
        [
          [1, 1],
          [10, 1],
          [20, 1],
          [20, 15],
        ],
        box,
      ),
    ]),
    "M1 1 20 1 20 15",
  );
});

test("a scribble of thousands of points is bounded, and stays in its box", () => {
  const scribble = Array.from({ length: 5000 }, (_, step) => [
    13 + 20 * Math.sin(step / 7),
    8 + 12 * Math.cos(step / 11),
  ]);
  const stroke = tidied(scribble, box);
  assert.ok(stroke.length >= 2 && stroke.length <= 30);
  assert.ok(stroke.every(([x, y]) => x >= 0 && x <= 26 && y >= 0 && y <= 16));
});

test("straight strokes are read as path data or as bare points", () => {
  for (const typed of ["M0 0 L10.5 -2 M3,3 4,4", "0 0 10.5 -2; 3 3 4 4", "M0,0L10.5-2M3 3L4 4"]) {
    assert.equal(pathOf(strokesOf(typed)), "M0 0 10.5 -2 M3 3 4 4");
  }
});

test("a drawing is stretched with its box", () => {
  assert.equal(refitted("M0 0 26 16 13 8", box, { ...box, right: 52, bottom: 8 }), "M0 0 52 8 26 4");
});
