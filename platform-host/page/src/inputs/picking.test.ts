import assert from "node:assert/strict";
import { test } from "node:test";
import { meantBy } from "./meant-cell";
import { isWhole, lettered, NO_TRAIL, reaching } from "./trail";

const cells = (text) => text.split(" ").map((digits) => [...digits].map(Number));
const EMPTY = cells("01 11 21");
const traced = (text, from = NO_TRAIL) => cells(text).reduce((trail, cell) => reaching(trail, cell, EMPTY), from);

test("a press wide of a line's end takes it, but not one that is far off, in between, or on a barred neighbour", () => {
  const input = { among: cells("44 54"), origin: [5, 5] };
  assert.deepEqual(
    cells("52 33 59 45 55").map((cell) => meantBy(input, cell)),
    [[5, 4], [4, 4], undefined, undefined, undefined],
  );
});

test("only where marks drop does a press anywhere in a column take its cell", () => {
  assert.deepEqual(meantBy({ among: cells("05 13"), byColumn: true }, [1, 0]), [1, 3]);
  assert.equal(meantBy({ among: cells("05 13") }, [1, 0]), undefined);
});

test("a word is whole with a letter and a trail through its cell, in either order", () => {
  assert.equal(isWhole(traced("00 10 11")), false);
  assert.equal(isWhole(lettered(traced("00 10 11"), "К")), true);
  const letterFirst = lettered(traced("11"), "К");
  assert.deepEqual(letterFirst.cells, []);
  assert.equal(isWhole(traced("00 10", letterFirst)), false);
  assert.equal(isWhole(traced("00 10 11", letterFirst)), true);
});

test("going back cuts the trail, and a jump or a second empty cell starts it again", () => {
  assert.deepEqual(traced("00 10 20 10").cells, cells("00 10"));
  assert.deepEqual(traced("00 20").cells, cells("20"));
  assert.deepEqual(traced("00 01 11"), { cells: cells("11"), spot: [1, 1], letter: "" });
});
