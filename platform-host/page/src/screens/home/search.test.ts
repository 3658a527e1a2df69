import assert from "node:assert/strict";
import { test } from "node:test";
import { search } from "./search";

const cards = [
  { id: "paper-war", name: "Paper war", description: "Fold the sheet toward the other’s tank." },
  { id: "tanks", name: "Tanks", description: "" },
  { id: "tic-tac-toe", name: "Tic-tac-toe", description: "Three in a row.", category: "Lines" },
  { id: "misere", name: "Misère", description: "Step toward defeat." },
  { id: "five", name: "П’ять у ряд", description: "Ґудзики й кораблі." },
  { id: "sea", name: "Sea battle", description: "" },
];
const found = (query) =>
  search(cards, query, ({ category = "" }) => category)
    .map(({ id }) => id)
    .join(" ");

test("a name comes before a description, and every word must be there in any order", () => {
  assert.equal(found("tank"), "tanks paper-war");
  assert.equal(found("fold tank"), "paper-war");
  assert.equal(found("fold row"), "");
});

test("a word is found by its beginning, but not in the middle of another", () => {
  assert.equal(found("pa"), "paper-war");
  assert.equal(found("war"), "paper-war");
});

test("case, accents, apostrophes, spaces and hyphens are forgiven", () => {
  for (const query of ["П'ЯТЬ", "пʼять", "пять", " п`ять  у ", "гудзики"]) assert.equal(found(query), "five", query);
  for (const query of ["tic tac toe", "TicTacToe", "tic–tac"]) assert.equal(found(query), "tic-tac-toe", query);
  assert.equal(found("MISERE"), "misere");
});

test("another form of a word is found", () => {
  assert.equal(found("корабель"), "five");
  assert.equal(found("battleships"), "sea");
  assert.equal(found("bath"), "");
});

test("an id and the name of a kind of game are searched too", () => {
  assert.equal(found("five"), "five");
  assert.equal(found("lines"), "tic-tac-toe");
});

test("signs of a regular expression are only text", () => {
  assert.equal(found("(tanks[*"), "tanks paper-war");
});
