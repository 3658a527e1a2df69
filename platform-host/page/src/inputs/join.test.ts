import assert from "node:assert/strict";
import { test } from "node:test";
import { joined, mayJoin } from "./join";

const points = (text) => [...text.matchAll(/(\S+) (\S+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
const disc = (x, y) => ({ type: "disc", centre: { x, y }, diameter: 20 });
const input = { from: disc(20, 50), to: disc(160, 50), width: 1.4 };
const line = points("20 50 80 50");

/** A join that doubles back makes the line longer than the way that it covers. */
const lengthWith = (stroke) =>
  joined(line, points(stroke))
    .map((at, index, all) => (index > 0 ? Math.hypot(at.x - all[index - 1].x, at.y - all[index - 1].y) : 0))
    .reduce((sum, length) => sum + length);

test("a finger that comes down back along the line draws none of it twice", () => {
  assert.equal(lengthWith("72 50 160 50"), 140);
  assert.equal(lengthWith("72 50 72 100"), 52 + 50);
});

test("a finger that comes down beside the line and goes to its end leaves no spur", () => {
  assert.equal(lengthWith("80 62 80 10"), 60 + 40);
});

test("a finger that goes on from where it came down is joined straight", () => {
  assert.deepEqual(joined(line, points("80 62 160 62")), points("20 50 80 50 80 62 160 62"));
});

test("no join is made across another line or a number, until the finger has come to the line", () => {
  const other = { type: "line", points: points("0 56 180 56"), width: 1.4 };
  assert.equal(mayJoin(line, points("80 62 100 62"), [input.from], input), true);
  assert.equal(mayJoin(line, points("80 62 100 62"), [other], input), false);
  assert.equal(mayJoin(line, points("80 70"), [disc(88, 60)], input), false);
  assert.equal(mayJoin(line, points("80 62 80 52"), [other], input), true);
});
