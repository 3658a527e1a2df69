import assert from "node:assert/strict";
import { test } from "node:test";
import { marksOnOwnInk } from "./own-ink";

const disc = (x, diameter, ink) => ({ shapes: [{ type: "disc", centre: { x, y: 50 }, diameter }], ink });

test("only a small mark on a figure of its own colour is picked out", () => {
  const [figure, comrade, lost] = [disc(50, 30, "own"), disc(75, 30, "own"), disc(45, 5, "own")];
  const marks = [figure, comrade, lost, disc(55, 5, "enemy"), disc(120, 5, "own")];
  const rosters = [{ ink: "own" }, { ink: "enemy" }];
  assert.deepEqual([...marksOnOwnInk({ marks, rosters, creased: true })], [lost]);
});
