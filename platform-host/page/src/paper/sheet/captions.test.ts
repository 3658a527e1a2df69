import assert from "node:assert/strict";
import { test } from "node:test";
import { boxOfCaption, placeCaptions } from "./captions";
import { boxOfHalf, overlapOf } from "./geometry";
import { rotated, rotatedBox } from "./rotation";

const panel = { width: 297, height: 210, creased: true };

/** A figure of 32 by 55 mm, with its name under it. */
const figure = (left, top, text) => ({
  ink: "own",
  shapes: [
    {
      type: "line",
      width: 0,
      points: [
        { x: left, y: top },
        { x: left + 32, y: top + 55 },
      ],
    },
  ],
  captions: [{ centre: { x: left + 16, y: top + 59.25 }, text, size: 8.5 }],
});
const crowd = [0, 33, 66, 99].flatMap((left) => [43, 99, 155].map((top) => figure(left, top, "Roland ♥5")));

for (const rotation of [0, 90, -90]) {
  test(`the names in a crowded half cover no other, and stay on that half (${rotation}°)`, () => {
    const half = rotatedBox(boxOfHalf("left", panel), rotation);
    const boxes = placeCaptions([...crowd, figure(0, 0, "A".repeat(80))], panel, rotation).map(boxOfCaption);
    for (const [index, box] of boxes.entries()) {
      assert.ok(overlapOf(box, half) > 0.99 * overlapOf(box, box), `name ${index} is on its half`);
      for (const other of boxes.slice(0, index)) assert.ok(overlapOf(box, other) < 1, `name ${index} is clear`);
    }
  });

  test(`a name lies under its figure on the screen, and a sign stays where the game put it (${rotation}°)`, () => {
    const [sign, name] = placeCaptions([figure(60, 60, "Hiro ♥3"), figure(0, 140, "✚2")], panel, rotation);
    const box = rotatedBox({ left: 60, top: 60, right: 92, bottom: 115 }, rotation);
    assert.deepEqual(name.centre, { x: (box.left + box.right) / 2, y: box.bottom + 4.25 });
    assert.deepEqual(sign.centre, rotated({ x: 16, y: 199.25 }, rotation));
  });
}

test("on a sheet that is not folded, every caption stays where the game put it", () => {
  const [name] = placeCaptions([figure(0, 155, "Roland ♥5")], { ...panel, creased: false }, 0);
  assert.deepEqual(name.centre, { x: 16, y: 214.25 });
});
