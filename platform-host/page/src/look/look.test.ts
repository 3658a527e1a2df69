import assert from "node:assert/strict";
import { test } from "node:test";
import "../testing/browser";
import { keepLook, lookOf, PLAIN, passLookOn } from "./look";

const game = { ...PLAIN, id: "game", game: "game", name: "Game" };
const small = { ...game, id: "small", name: "Small", forChildren: true, pictures: { hit: "M0 0" } };
const lookFor = (id, name) => lookOf({ id, game: "game", name }, [game, small]);

test("a match looks like the variant of its name, or else like its game", () => {
  assert.equal(lookFor("a", "Small"), small);
  assert.equal(lookFor("a", "Gone"), game);
});

test("a renamed variant keeps its look into the rematch, and loses its pictures when it is not for children", () => {
  keepLook("b", { base: "small", name: "Sunday" });
  passLookOn("b", "c");
  assert.deepEqual(lookFor("c", "Sunday").pictures, small.pictures);
  keepLook("d", { base: "small", forChildren: false });
  assert.deepEqual(lookFor("d", "Small").pictures, {});
});
