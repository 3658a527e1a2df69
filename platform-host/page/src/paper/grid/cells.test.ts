import assert from "node:assert/strict";
import { test } from "node:test";
import { keptOn, longestRunOf, nameOf, outlineOf, readPieces, tooClose, turned } from "./cells";

const grid = { letters: "РЕСПУ", width: 5, height: 12 };
const piece = (text) => readPieces(grid, text)[0];
const names = (cells) => cells?.map((cell) => nameOf(grid, cell)).join(" ");

test("a piece has one longest straight part, which is all of a straight piece", () => {
  assert.equal(names(longestRunOf(piece("Е1+Р2:С2"))), "Р-2 Е-2 С-2");
  assert.equal(names(longestRunOf(piece("Р1:Р3+Е3"))), "Р-1 Р-2 Р-3");
  assert.equal(names(longestRunOf(piece("Р1:Р2"))), "Р-1 Р-2");
});

test("the server's runs, bends and single cells are read", () => {
  assert.deepEqual(readPieces(grid, "Р1:С1 У10:У11+П11 Е-12").map(names), ["Р-1 Е-1 С-1", "У-10 У-11 П-11", "Е-12"]);
});

test("a straight piece turns about its first cell, and a bent one is back after four turns", () => {
  assert.equal(names(turned(piece("Е2:П2"))), "Е-2 Е-3 Е-4");
  const bent = piece("С3:С4+П4");
  assert.notDeepEqual(turned(turned(bent)), bent);
  assert.deepEqual(turned(turned(turned(turned(bent)))), bent);
});

test("a piece is pushed back onto the grid, unless it is too long for it", () => {
  assert.equal(names(keptOn(turned(piece("У1:У3")), grid)), "С-1 П-1 У-1");
  assert.equal(keptOn(turned(piece("Р1:Р6")), grid), null);
});

test("how close is too close depends on what may touch", () => {
  const [centre, ...others] = piece("Е2+Е2+С2+С3+П2");
  const closeness = (touching) => others.map((other) => tooClose(centre, other, touching));
  assert.deepEqual(closeness("none"), [true, true, true, false]);
  assert.deepEqual(closeness("corners"), [true, true, false, false]);
  assert.deepEqual(closeness("any"), [true, false, false, false]);
});

test("an outline has one stroke for each straight stretch", () => {
  assert.equal(outlineOf(piece("Р1:Е1")), "M0 0l20 0M20 0l0 10M0 10l20 0M0 0l0 10");
  assert.equal(outlineOf(piece("Р1:Р2+Е2")).match(/M/g).length, 6);
});

test("past the last letter a column has two", () => {
  const wide = { letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", width: 39, height: 32 };
  assert.deepEqual(readPieces(wide, "Z-1 AA2 AM-32").flat(), [
    [25, 0],
    [26, 1],
    [38, 31],
  ]);
  assert.equal(nameOf(wide, [38, 31]), "AM-32");
});
