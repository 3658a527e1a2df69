// Cells, their names, and pieces made of them.

/** @import { Cell, Grid, Touching } from "../../base/types.js" */

/** The side of a cell, in the units that a grid is drawn in. */
export const SIDE = 10;

/**
 * After the last letter come two at a time.
 * @type {(grid: Grid, column: number) => string}
 */
export const labelOf = ({ letters }, column) =>
  (letters[Math.floor(column / letters.length) - 1] ?? "") + letters[column % letters.length];

/** @type {(grid: Grid) => number[]} */
export const columnsOf = ({ width }) => Array.from({ length: width }, (_, column) => column);

/** @type {(grid: Grid, cell: Cell) => string} */
export const nameOf = (grid, [column, row]) => `${labelOf(grid, column)}-${row + 1}`;

/** @type {(cell: Cell) => Cell} */
export const middleOf = ([column, row]) => [(column + 0.5) * SIDE, (row + 0.5) * SIDE];

/** @type {(cells: Cell[], cell: Cell) => boolean} */
export const includes = (cells, [column, row]) => cells.some((other) => other[0] === column && other[1] === row);

/**
 * By a side or a corner.
 * @type {(one: Cell, other: Cell) => boolean}
 */
export const isBeside = (one, other) => tooClose(one, other, "none");

/** @type {(cells: Cell[], right: number, down: number) => Cell[]} */
export const shifted = (cells, right, down) => cells.map(([column, row]) => [column + right, row + down]);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @param {Cell[]} cells */
export function boundsOf(cells) {
  const columns = cells.map(([column]) => column);
  const rows = cells.map(([, row]) => row);
  return { left: Math.min(...columns), right: Math.max(...columns), top: Math.min(...rows), bottom: Math.max(...rows) };
}

/**
 * The piece pushed back onto the grid, or null if it is too big for it.
 * @param {Cell[]} cells
 * @param {Grid} grid
 */
export function keptOn(cells, grid) {
  const { left, right, top, bottom } = boundsOf(cells);
  if (right - left >= grid.width || bottom - top >= grid.height) return null;
  return shifted(cells, clamp(0, -left, grid.width - 1 - right), clamp(0, -top, grid.height - 1 - bottom));
}

/**
 * A quarter turn about the piece's first cell, so that four turns bring it back.
 * @param {Cell[]} cells
 * @returns {Cell[]}
 */
export function turned(cells) {
  const [x, y] = cells[0];
  const { left, right, top, bottom } = boundsOf(cells);
  const straight = left === right || top === bottom;
  return cells.map(([column, row]) => [x + (straight ? row - y : y - row), y + column - x]);
}

/**
 * Its mirror image, in the same place.
 * @param {Cell[]} cells
 * @returns {Cell[]}
 */
export function flipped(cells) {
  const { left, right } = boundsOf(cells);
  return cells.map(([column, row]) => [left + right - column, row]);
}

/**
 * Whether two pieces' cells are too close together.
 * @type {(one: Cell, other: Cell, touching: Touching) => boolean}
 */
export function tooClose(one, other, touching) {
  const across = Math.abs(one[0] - other[0]);
  const down = Math.abs(one[1] - other[1]);
  if (touching === "none") return across <= 1 && down <= 1;
  return across + down <= (touching === "corners" ? 1 : 0);
}

/**
 * Reads the server's form of pieces and cells, such as `A1:C1 E3:E4+F4 H-8`.
 * @param {Grid} grid
 * @param {string} text
 * @returns {Cell[][]}
 */
export function readPieces(grid, text) {
  /** @type {(name: string) => Cell} */
  const cellNamed = (name) => [
    columnsOf(grid).findIndex((column) => labelOf(grid, column) === name.replace(/-?\d+$/, "")),
    Number(name.replace(/\D/g, "")) - 1,
  ];
  /** @type {(run: string) => Cell[]} */
  const cellsOf = (run) => {
    const { left, right, top, bottom } = boundsOf(run.split(":").map(cellNamed));
    return Array.from({ length: right - left + bottom - top + 1 }, (_, step) =>
      left === right ? [left, top + step] : [left + step, top],
    );
  };
  return text.split(" ").map((piece) => piece.split("+").flatMap(cellsOf));
}

/**
 * The line around a group of cells, as SVG path data with one stroke for each straight stretch.
 * @param {Cell[]} cells
 */
export function outlineOf(cells) {
  /** @type {Cell[]} */
  const sides = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ];
  return sides
    .flatMap(([dx, dy]) => {
      const facing = cells.filter(([x, y]) => !includes(cells, [x + dx, y + dy]));
      const [alongX, alongY] = [Math.abs(dy), Math.abs(dx)];
      return facing
        .filter(([x, y]) => !includes(facing, [x - alongX, y - alongY]))
        .map(([x, y]) => {
          let length = 1;
          while (includes(facing, [x + alongX * length, y + alongY * length])) length++;
          return `M${(x + Math.max(dx, 0)) * SIDE} ${(y + Math.max(dy, 0)) * SIDE}l${alongX * length * SIDE} ${alongY * length * SIDE}`;
        });
    })
    .join("");
}

/** @type {(cells: Cell[]) => string} */
export const areaOf = (cells) => cells.map(([x, y]) => `M${x * SIDE} ${y * SIDE}h${SIDE}v${SIDE}h${-SIDE}z`).join("");
