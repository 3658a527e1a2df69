import assert from "node:assert/strict";
import { test } from "node:test";
import { familiesOf } from "./families";

const card = (id, game, more) => ({ id, game, fewestSeats: 2, mostSeats: 2, own: false, ...more });
const cards = [
  card("sea", "sea", { age: 7, minutes: 15 }),
  card("mini", "sea", { age: 4, minutes: 5, featured: true }),
  card("salvo", "sea", { age: 8, minutes: 10 }),
  card("mine", "sea", { age: 7, minutes: 15, own: true }),
  card("dots", "dots", { age: 5, minutes: 10, mostSeats: 4 }),
  card("silent", "silent"),
];
const ids = (some) => some.map(({ id }) => id).join(" ");
const shown = (wishes, among = cards) =>
  familiesOf(among, wishes).map(({ lead, featured, others }) => [lead.id, ids(featured), ids(others)].join("/"));

test("a game holds its variants, and the user's own are in sight beside the featured ones", () => {
  assert.deepEqual(shown({}), ["sea/mini mine/salvo", "dots//", "silent//"]);
});

test("a variant that suits leads a game that does not, and what gives no figure is left out", () => {
  assert.deepEqual(shown({ age: 5 }), ["mini//", "dots//"]);
  assert.deepEqual(shown({ minutes: 10 }), ["mini//salvo", "dots//"]);
  assert.deepEqual(shown({ players: 3 }), ["dots//"]);
  assert.deepEqual(shown({ players: 3, minutes: 5 }), []);
});

test("featured variants cannot crowd a card", () => {
  const many = [..."abcdef"].map((id) => card(id, "a", { featured: true }));
  assert.deepEqual(shown({}, many), ["a/b c d e/f"]);
});
