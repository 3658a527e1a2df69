import assert from "node:assert/strict";
import { test } from "node:test";
import { patched } from "./patch";

test("a patch is applied in order to a copy, which shares what it leaves alone", () => {
  const before = { history: ["a", "c"], seats: [{ name: "x" }, { name: "y" }] };
  const after = patched(before, [
    { op: "add", path: "/history/1", value: "b" },
    { op: "remove", path: "/history/0" },
    { op: "replace", path: "/seats/1/name", value: null },
  ]);
  assert.deepEqual(after, { history: ["b", "c"], seats: [{ name: "x" }, { name: null }] });
  assert.deepEqual(before, { history: ["a", "c"], seats: [{ name: "x" }, { name: "y" }] });
  assert.equal(after.seats[0], before.seats[0]);
});
