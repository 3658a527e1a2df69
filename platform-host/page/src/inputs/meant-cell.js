// Which open cell a press stands for.
import { boundsOf, includes } from "../paper/grid/cells.js";

/** @import { Cell, CellsInput } from "../base/types.js" */

/** How many cells a press may fall wide of a line's end. */
const LEEWAY = 2.3;

/** @type {(one: Cell, other: Cell) => number} */
const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @type {(cells: Cell[], from: Cell) => Cell[]} */
const nearestFirst = (cells, from) => [...cells].sort((one, other) => apart(one, from) - apart(other, from));

/** @type {(input: CellsInput, pressed: Cell) => Cell | undefined} */
export function meantBy({ among, origin, byColumn }, pressed) {
  if (includes(among, pressed)) return pressed;
  if (byColumn) return among.find(([column]) => column === pressed[0]);
  if (!origin || apart(origin, pressed) < 2) return undefined;
  const [nearest, next] = nearestFirst(among, pressed).map((cell) => ({ cell, gap: apart(cell, pressed) }));
  return nearest?.gap <= LEEWAY && nearest.gap !== next?.gap ? nearest.cell : undefined;
}

/**
 * The cell nearest to the middle of them all.
 * @param {Cell[]} cells
 */
export function mostCentral(cells) {
  const { left, right, top, bottom } = boundsOf(cells);
  return nearestFirst(cells, [(left + right) / 2, (top + bottom) / 2])[0];
}
