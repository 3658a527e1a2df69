import assert from "node:assert/strict";
import { test } from "node:test";
import { inPoints } from "./wording";

test("points are written with fractions, as on a cross-table", () => {
  assert.deepEqual([0, 0.5, 1, 2.25, 10.75].map(inPoints), ["0", "½", "1", "2¼", "10¾"]);
});
