import assert from "node:assert/strict";
import { test } from "node:test";
import { touchingsBetween } from "../../inputs/layout";
import { flipped, turned } from "./cells";
import { onASquare, readMarkedPieces, writeMarkedPiece } from "./marked-pieces";

const grid = { letters: "ABCDEF", width: 6, height: 6 };
const [plain, hook] = readMarkedPieces(grid, "A1:B1 гак=C3:C4+D4!D4");

test("a piece is written as it was read, and its mark goes where it is flipped and turned", () => {
  assert.equal(writeMarkedPiece(grid, plain), "A-1+B-1");
  assert.equal(writeMarkedPiece(grid, hook), "гак=C-3+C-4+D-4!D-4");
  assert.equal(writeMarkedPiece(grid, { ...hook, cells: flipped(hook.cells) }), "гак=D-3+D-4+C-4!C-4");
  assert.equal(writeMarkedPiece(grid, { ...hook, cells: turned(hook.cells) }), "гак=C-3+B-3+B-4!B-4");
});

test("a kind's own touching comes before the game's, even where it is stricter", () => {
  const input = { touchings: ["any", "corners"], pieces: [[plain.cells], [hook.cells]] };
  assert.deepEqual(touchingsBetween({ ...input, kinds: [{ id: "гак", touching: "none" }] }, [plain, hook]), ["none"]);
  assert.deepEqual(touchingsBetween({ ...input, kinds: [{ id: "гак" }] }, [plain, hook]), ["any", "corners"]);
});

test("a shape is put in the middle of its paper once, and then stays", () => {
  const rows = (shape) =>
    onASquare(shape, 5)
      .map((row) => row.join(""))
      .join("/");
  assert.equal(rows(".H./XXX"), "...../..H../.XXX./...../.....");
  assert.equal(rows("X..../...../...../...../....."), "X..../...../...../...../.....");
});
