import assert from "node:assert/strict";
import test from "node:test";
import { speak } from "../../testing/browser";
import { inFigures, urgencyOf } from "./time-left";

test("a clock shows 0:00 only when its time is over, and days without their seconds", () => {
  speak("en");
  const shown = [0, 1, 59_001, 3_599_000, 3_660_000, 172_799_000].map(inFigures);
  assert.deepEqual(shown, ["0:00", "0:01", "1:00", "59:59", "1:01:00", "1 d 23 h"]);
});

test("a screen reader hears only of a running clock that is short, and again for its last seconds", () => {
  const at = (left, running = true) => urgencyOf({ seat: 1, left, running, shortBelow: 30_000 });
  assert.deepEqual([at(30_001), at(30_000), at(5_001), at(5_000)], [undefined, "short", "short", "last"]);
  assert.equal(at(1_000, false), undefined);
});
