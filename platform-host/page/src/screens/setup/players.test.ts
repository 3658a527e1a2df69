import assert from "node:assert/strict";
import { test } from "node:test";
import { choosing, inviting, NO_PLACES, seating, unseating } from "./players";

test("inviting keeps what was chosen, and gives friends the seats that were not", () => {
  assert.deepEqual(inviting(["human", "bot:normal", "friend"], { 2: "friend" }), ["human", "bot:normal", "friend"]);
  assert.deepEqual(inviting(["human", "bot:hard", "bot:normal"], { 1: "bot:hard" }), ["human", "bot:hard", "friend"]);
  assert.deepEqual(inviting(["human", "bot:normal", "bot:normal"], {}), ["human", "friend", "friend"]);
  assert.deepEqual(inviting(["human", "bot:hard"], { 1: "bot:hard" }), ["human", "friend"]);
});

test("each name that is tapped takes the next seat, and leaves the computer that was picked by hand", () => {
  const hard = choosing(NO_PLACES, 1, "bot:hard");
  const players = ["human", "bot:hard", "bot:normal"];
  const both = seating(seating(hard, players, "Мама"), players, "Соня");

  assert.deepEqual(both, { chosen: { 0: "human", 1: "bot:hard", 2: "human" }, names: { 0: "Мама", 2: "Соня" } });
  assert.deepEqual(seating(both, ["human", "bot:hard", "human"], "Тато").names, { 0: "Мама", 2: "Тато" });
  assert.deepEqual(unseating(unseating(both, "Мама"), "Соня"), hard);
  assert.deepEqual(choosing(both, 2, "friend").names, { 0: "Мама" });
});
