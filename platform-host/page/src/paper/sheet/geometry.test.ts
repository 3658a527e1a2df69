import assert from "node:assert/strict";
import { test } from "node:test";
import { beginsWithOutline, dashesThrough, distance, isOnADash, nearestAllowed, touches } from "./geometry";

const within = { left: 0, top: 0, right: 148.5, bottom: 210 };
const dashes = { from: { x: 0, y: 0 }, start: 10, dash: 5, gap: 3, longest: 28 };

test("the pen stops at the edge of its half, and just short of its reach", () => {
  assert.deepEqual(nearestAllowed({ x: 200, y: -5 }, { within }), { x: 148.5, y: 0 });
  const reach = { centre: { x: 50, y: 50 }, diameter: 60 };
  for (let angle = 0; angle < 6.3; angle += 0.1) {
    const stopped = nearestAllowed({ x: 50 + 90 * Math.cos(angle), y: 50 + 90 * Math.sin(angle) }, { within, reach });
    assert.ok(distance(stopped, reach.centre) <= 30 && distance(stopped, reach.centre) > 29.9);
  }
});

test("the dashes that are drawn are those that are heard, and the last is cut short", () => {
  const drawn = dashesThrough(dashes, { x: 1, y: 0 }, 500).map(({ points }) => points.map(({ x }) => x).join("–"));
  assert.deepEqual(drawn, ["10–15", "18–23", "26–28"]);
  assert.deepEqual(
    [9, 12, 16, 27, 29].map((x) => isOnADash(dashes, { x, y: 0 })),
    [false, true, false, true, false],
  );
  assert.deepEqual(dashesThrough(dashes, dashes.from, 500), []);
});

test("boxes that only just meet touch", () => {
  assert.ok(touches(within, { ...within, left: 148.5, right: 150 }));
  assert.ok(!touches(within, { ...within, left: 148.51, right: 150 }));
});

test("an area is an outline only if the strokes after it reach all its corners", () => {
  const [a, b, c] = [
    { x: 0, y: 0 },
    { x: 9, y: 0 },
    { x: 0, y: 9 },
  ];
  const area = { type: "area", corners: [a, b, c] };
  assert.equal(beginsWithOutline([area, { type: "line", points: [b, a, c] }]), true);
  assert.equal(beginsWithOutline([area, { type: "line", points: [b, a] }]), false);
  assert.equal(beginsWithOutline([]), false);
});
