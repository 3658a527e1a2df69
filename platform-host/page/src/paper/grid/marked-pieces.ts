// Pieces with a kind and special cells, and shapes written as rows.

import type { Cell, Grid } from "../../base/wire";
import { includes, nameOf, readPieces } from "./cells";

/** Its marks are places among its cells, and so move with them. */
export type MarkedPiece = { kind: string; cells: Cell[]; marked: number[] };

/** Reads the server's form, such as `A1:C1 fish=B3:B5!B3`. */
export function readMarkedPieces(grid: Grid, text: string): MarkedPiece[] {
  return text.split(" ").map((word) => {
    const equals = word.indexOf("=");
    const [cells, ...marks] = readPieces(grid, word.slice(equals + 1).replaceAll("!", " "));
    const marked = cells.flatMap((cell, index) => (includes(marks.flat(), cell) ? [index] : []));
    return { kind: word.slice(0, Math.max(0, equals)), cells, marked };
  });
}

export function writeMarkedPiece(grid: Grid, { kind, cells, marked }: MarkedPiece): string {
  const names = cells.map((cell) => nameOf(grid, cell));
  return `${kind && `${kind}=`}${[names.join("+"), ...marked.map((index) => names[index])].join("!")}`;
}

/**
 * The signs of a shape such as `.H./XXX`, by row, on a square with room around it. One that is square and big enough
 * stays as it is, so that it does not jump while it is tapped out.
 */
export function onASquare(shape: string, least: number): string[][] {
  const rows = shape.split("/");
  const width = Math.max(...rows.map((row) => row.length));
  const side = Math.max(least, width, rows.length);
  const [left, top] = [width, rows.length].map((extent) => Math.floor((side - extent) / 2));
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => rows[row - top]?.[column - left] ?? "."),
  );
}
