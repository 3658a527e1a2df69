import assert from "node:assert/strict";
import { test } from "node:test";
import type { Prompt } from "../base/wire";
import { areToldApart, partnersOf, startsOf, wayFor } from "./taps";

const waysOver = (...moves: string[]) => moves.map((move) => ({ move, taps: move.split(" "), line: [] }));

test("two taps make a move in either order, unless each order is a move", () => {
  const ways = waysOver("A B", "C D", "D C", "E E");
  assert.equal(wayFor(ways, ["B", "A"])?.move, "A B");
  assert.equal(wayFor(ways, ["D", "C"])?.move, "D C");
  assert.equal(wayFor(ways, ["E", "E"])?.move, "E E");
  assert.equal(wayFor(ways, ["A", "A"]), undefined);
  assert.equal(wayFor(ways, ["A"]), undefined);
});

test("after a first tap, the places that complete a move are pointed out", () => {
  assert.deepEqual(partnersOf(waysOver("A B", "B C", "B B", "A C"), "B"), ["A", "C", "B"]);
});

test("before any tap, pieces are pointed out and not where they can go", () => {
  assert.deepEqual(startsOf(waysOver("A X", "A Y", "B Y")).sort(), ["A", "B"]);
  assert.deepEqual(startsOf(waysOver("A B", "B C")).sort(), ["A", "B", "C"]);
});

test("prompts are asked at once only if no place could mean two of them", () => {
  const grid = { letters: "ABC", width: 3, height: 1 };
  const on = (verb: string, columns: number[], more = {}) =>
    ({ verb, input: { type: "cells", count: 1, among: columns.map((column) => [column, 0]) }, ...more }) as Prompt;
  assert.ok(areToldApart([on("ray", [0]), on("guess", [1, 2])], grid));
  assert.ok(!areToldApart([on("ray", [0, 1]), on("guess", [1, 2])], grid));
  assert.ok(!areToldApart([on("ray", [0]), on("guess", [1, 2], { secret: true })], grid));
});
