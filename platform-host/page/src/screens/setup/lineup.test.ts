import assert from "node:assert/strict";
import { test } from "node:test";
import {
  defaultLevel,
  playersOf,
  resized,
  withFriends,
  withoutPerson,
  withPerson,
  withSeatAdded,
  withSeatRemoved,
} from "./lineup";

const chosen = (kind) => ({ kind, chosen: true });
const who = (seats) => seats.map(({ kind, name }) => name ?? kind);
const [person, computer] = resized([], 2);

test("a game for small children starts with the gentlest computer", () => {
  assert.equal(defaultLevel({ forChildren: false, age: 4 }), "gentle");
  assert.equal(defaultLevel({ forChildren: true, age: 7 }), "gentle");
  assert.equal(defaultLevel({ forChildren: false, age: 7 }), "normal");
  assert.equal(defaultLevel({ forChildren: false }), "normal");
});

test("every computer plays at the one level", () => {
  assert.deepEqual(playersOf([computer, person, computer], "hard"), ["bot:hard", "human", "bot:hard"]);
});

test("inviting keeps what was chosen, and gives friends the seats that were not", () => {
  assert.deepEqual(who(withFriends([person, computer, chosen("friend")])), ["human", "computer", "friend"]);
  assert.deepEqual(who(withFriends([person, chosen("computer"), computer])), ["human", "computer", "friend"]);
  assert.deepEqual(who(withFriends([person, computer, computer])), ["human", "friend", "friend"]);
  assert.deepEqual(who(withFriends([person, chosen("computer")])), ["human", "friend"]);
});

test("each name that is tapped takes the next seat, and leaves a computer that was chosen", () => {
  const before = [person, chosen("computer"), computer];
  const both = withPerson(withPerson(before, "Мама", 3), "Соня", 3);

  assert.deepEqual(who(both), ["Мама", "computer", "Соня"]);
  assert.deepEqual(withoutPerson(withoutPerson(both, "Мама"), "Соня"), before);
});

test("one more name gets a new seat, or the last one if the game has no room", () => {
  const both = withPerson(withPerson([person, computer], "Мама", 4), "Соня", 4);

  assert.deepEqual(who(withPerson(both, "Тато", 4)), ["Мама", "Соня", "Тато"]);
  assert.deepEqual(who(withPerson(both, "Тато", 2)), ["Мама", "Тато"]);
});

test("a new seat is like the last opponent's", () => {
  assert.deepEqual(who(withSeatAdded([person])), ["human", "computer"]);
  assert.deepEqual(who(withSeatAdded([person, { ...chosen("human"), name: "Соня" }])), ["human", "Соня", "human"]);
});

test("the seats after a removed one move up, and the computer is never left to play alone", () => {
  const sonia = { ...chosen("human"), name: "Соня" };

  assert.deepEqual(who(withSeatRemoved([person, computer, sonia, chosen("friend")], 1)), ["human", "Соня", "friend"]);
  assert.deepEqual(who(withSeatRemoved([computer, sonia], 0)), ["Соня"]);
  assert.deepEqual(who(withSeatRemoved([sonia, computer], 0)), ["human"]);
});
