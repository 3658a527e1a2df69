// Which open cell a press stands for.

import type { Cell, CellsInput } from "../base/wire";
import { boundsOf, includes } from "../paper/grid/cells";

/** How many cells a press may fall wide of a line's end. */
const LEEWAY = 2.3;

const apart = (one: Cell, other: Cell): number => Math.hypot(one[0] - other[0], one[1] - other[1]);

const nearestFirst = (cells: Cell[], from: Cell): Cell[] =>
  [...cells].sort((one, other) => apart(one, from) - apart(other, from));

export function meantBy({ among, origin, byColumn }: CellsInput, pressed: Cell): Cell | undefined {
  if (includes(among, pressed)) return pressed;
  if (byColumn) return among.find(([column]) => column === pressed[0]);
  if (!origin || apart(origin, pressed) < 2) return undefined;
  const [nearest, next] = nearestFirst(among, pressed).map((cell) => ({ cell, gap: apart(cell, pressed) }));
  return nearest?.gap <= LEEWAY && nearest.gap !== next?.gap ? nearest.cell : undefined;
}

/** The cell nearest to the middle of them all. */
export function mostCentral(cells: Cell[]) {
  const { left, right, top, bottom } = boundsOf(cells);
  return nearestFirst(cells, [(left + right) / 2, (top + bottom) / 2])[0];
}
