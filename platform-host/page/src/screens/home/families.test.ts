import assert from "node:assert/strict";
import { test } from "node:test";
import { familiesOf, rowsOf, startersOf } from "./families";

const card = (id, game, more) => ({ id, game, kind: id === game ? "game" : "variant", own: false, ...more });
const cards = [
  card("sea", "sea", { category: "seeking", featured: true }),
  card("mini", "sea", { category: "seeking", featured: true }),
  card("salvo", "sea", { category: "seeking" }),
  card("mine", "sea", { category: "seeking", own: true }),
  card("fold", "fold", { category: "drawing", featured: true }),
  card("silent", "silent", { category: "other" }),
  card("dots", "dots", { category: "territory" }),
  card("riddle", "dots", { category: "puzzles" }),
];
const ids = (some) => some.map(({ id }) => id).join(" ");
const families = (some) =>
  familiesOf(some).map(({ lead, featured, others }) => [lead.id, ids(featured), ids(others)].join("/"));
const many = [..."abcdefg"].map((id) => card(id, "a", { featured: true }));

test("a game holds its variants, and the user's own are in sight beside the featured ones", () => {
  assert.deepEqual(families(cards), ["sea/mini mine/salvo", "fold//", "silent//", "dots//riddle"]);
});

test("a variant leads a game that is filtered out", () => {
  assert.deepEqual(families(cards.slice(1, 3)), ["mini//salvo"]);
});

test("featured variants cannot crowd a card, nor push a game out of the starters", () => {
  assert.deepEqual(families(many), ["a/b c d e/f g"]);
  assert.equal(ids(startersOf([...many, cards[4]])), "a b c d e fold");
});

test("the overview shows each game once, and one of no stated kind comes last", () => {
  assert.equal(ids(startersOf(cards)), "sea mini fold");
  assert.deepEqual(
    rowsOf(cards).map((row) => `${row.category}: ${ids(row.cards)} of ${row.total}`),
    ["seeking: mine of 4", "territory: dots of 1", "puzzles: riddle of 1", "other: silent of 1"],
  );
});
