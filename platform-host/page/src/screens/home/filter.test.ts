import assert from "node:assert/strict";
import { test } from "node:test";
import { NO_FILTER, suiting } from "./filter";

const cards = [
  { id: "mini", category: "seeking", fewestSeats: 2, mostSeats: 2, age: 4, minutes: 5 },
  { id: "fox", category: "seeking", fewestSeats: 1, mostSeats: 2, age: 8, minutes: 10 },
  { id: "boxes", category: "territory", fewestSeats: 2, mostSeats: 4, age: 5, minutes: 10 },
  { id: "silent", category: "other", fewestSeats: 2, mostSeats: 2 },
];
const kept = (filter) => suiting(cards, { ...NO_FILTER, ...filter }).map(({ id }) => id);

test("a kind and an occasion must both suit, and a game that gives no figure suits no wish about it", () => {
  assert.deepEqual(kept({}), ["mini", "fox", "boxes", "silent"]);
  assert.deepEqual(kept({ occasion: "alone" }), ["fox"]);
  assert.deepEqual(kept({ occasion: "group" }), ["boxes"]);
  assert.deepEqual(kept({ occasion: "child" }), ["mini", "boxes"]);
  assert.deepEqual(kept({ occasion: "quick" }), ["mini"]);
  assert.deepEqual(kept({ occasion: "child", category: "territory" }), ["boxes"]);
});
