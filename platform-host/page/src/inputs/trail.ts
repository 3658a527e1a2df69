// A word being traced: a trail of cells, and a letter for the one empty cell in it.

import type { Cell } from "../base/wire";
import { includes } from "../paper/grid/cells";

type Trail = { cells: Cell[]; spot: Cell | null; letter: string };

export const NO_TRAIL: Trail = { cells: [], spot: null, letter: "" };

export const shareASide = (one: Cell, other: Cell): boolean =>
  Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]) === 1;

/** A cell of the trail cuts it back to there, a neighbour adds to it, and any other starts it again. */
export function reaching(trail: Trail, cell: Cell, empty: Cell[]): Trail {
  const known = trail.cells.findIndex((each) => includes([cell], each));
  if (known >= 0) return { ...trail, cells: trail.cells.slice(0, known + 1) };
  const last = trail.cells.at(-1);
  const isEmpty = includes(empty, cell);
  const goesOn = last && shareASide(last, cell) && !(isEmpty && trail.cells.some((each) => includes(empty, each)));
  return { ...trail, cells: goesOn ? [...trail.cells, cell] : [cell], spot: isEmpty ? cell : trail.spot };
}

/** A lone empty cell was touched only to write in, and the word may begin anywhere. */
export function lettered(trail: Trail, letter: string): Trail {
  const onlyTheSpot = trail.spot !== null && trail.cells.length === 1 && includes(trail.cells, trail.spot);
  return { ...trail, letter, cells: onlyTheSpot ? [] : trail.cells };
}

export const isWhole = ({ cells, spot, letter }: Trail) =>
  letter !== "" && cells.length > 1 && spot !== null && includes(cells, spot);
