// Pieces with a kind and special cells, and shapes written as rows.
import { includes, nameOf, readPieces } from "./cells.js";

/** @import { Cell, Grid } from "../../base/types.js" */
/** @typedef {{kind: string, cells: Cell[], marked: number[]}} MarkedPiece its marks are places among its cells, and so move with them */

/**
 * Reads the server's form, such as `A1:C1 fish=B3:B5!B3`.
 * @type {(grid: Grid, text: string) => MarkedPiece[]}
 */
export function readMarkedPieces(grid, text) {
  return text.split(" ").map((word) => {
    const equals = word.indexOf("=");
    const [cells, ...marks] = readPieces(grid, word.slice(equals + 1).replaceAll("!", " "));
    const marked = cells.flatMap((cell, index) => (includes(marks.flat(), cell) ? [index] : []));
    return { kind: word.slice(0, Math.max(0, equals)), cells, marked };
  });
}

/** @type {(grid: Grid, piece: MarkedPiece) => string} */
export function writeMarkedPiece(grid, { kind, cells, marked }) {
  const names = cells.map((cell) => nameOf(grid, cell));
  return `${kind && `${kind}=`}${[names.join("+"), ...marked.map((index) => names[index])].join("!")}`;
}

/**
 * The signs of a shape such as `.H./XXX`, by row, on a square with room around it. One that is square and big enough
 * stays as it is, so that it does not jump while it is tapped out.
 * @type {(shape: string, least: number) => string[][]}
 */
export function onASquare(shape, least) {
  const rows = shape.split("/");
  const width = Math.max(...rows.map((row) => row.length));
  const side = Math.max(least, width, rows.length);
  const [left, top] = [width, rows.length].map((extent) => Math.floor((side - extent) / 2));
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => rows[row - top]?.[column - left] ?? "."),
  );
}
