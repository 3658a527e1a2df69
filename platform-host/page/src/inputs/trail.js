// A word being traced: a trail of cells, and a letter for the one empty cell in it.
import { includes } from "../paper/grid/cells.js";

/** @import { Cell } from "../base/types.js" */
/** @typedef {{cells: Cell[], spot: Cell | null, letter: string}} Trail */

/** @type {Trail} */
export const NO_TRAIL = { cells: [], spot: null, letter: "" };

/** @type {(one: Cell, other: Cell) => boolean} */
export const shareASide = (one, other) => Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]) === 1;

/**
 * A cell of the trail cuts it back to there, a neighbour adds to it, and any other starts it again.
 * @type {(trail: Trail, cell: Cell, empty: Cell[]) => Trail}
 */
export function reaching(trail, cell, empty) {
  const known = trail.cells.findIndex((each) => includes([cell], each));
  if (known >= 0) return { ...trail, cells: trail.cells.slice(0, known + 1) };
  const last = trail.cells.at(-1);
  const isEmpty = includes(empty, cell);
  const goesOn = last && shareASide(last, cell) && !(isEmpty && trail.cells.some((each) => includes(empty, each)));
  return { ...trail, cells: goesOn ? [...trail.cells, cell] : [cell], spot: isEmpty ? cell : trail.spot };
}

/**
 * A lone empty cell was touched only to write in, and the word may begin anywhere.
 * @type {(trail: Trail, letter: string) => Trail}
 */
export function lettered(trail, letter) {
  const onlyTheSpot = trail.spot !== null && trail.cells.length === 1 && includes(trail.cells, trail.spot);
  return { ...trail, letter, cells: onlyTheSpot ? [] : trail.cells };
}

/** @param {Trail} trail */
export const isWhole = ({ cells, spot, letter }) =>
  letter !== "" && cells.length > 1 && spot !== null && includes(cells, spot);
