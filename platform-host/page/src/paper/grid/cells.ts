// Cells, their names, and pieces made of them.
import type { Cell, Grid, Point, Touching } from "../../base/wire";

/** The side of a cell, in the units that a grid is drawn in. */
export const SIDE = 10;

/** After the last letter come two at a time. */
export const labelOf = ({ letters }: Grid, column: number): string =>
  (letters[Math.floor(column / letters.length) - 1] ?? "") + letters[column % letters.length];

export const columnsOf = ({ width }: Grid): number[] => Array.from({ length: width }, (_, column) => column);

export const nameOf = (grid: Grid, [column, row]: Cell): string =>
  grid.places?.[column].name ?? `${labelOf(grid, column)}-${row + 1}`;

/** Reads a name as the server writes it, with or without the dash. */
export function cellNamed(grid: Grid, name: string): Cell {
  if (grid.places) return [grid.places.findIndex((place) => place.name === name), 0];
  const label = name.replace(/-?\d+$/, "");
  return [columnsOf(grid).findIndex((column) => labelOf(grid, column) === label), Number(name.replace(/\D/g, "")) - 1];
}

/** The column and row at which a cell is drawn. A named place may lie between them. */
export function drawnAt({ places }: Grid, cell: Cell): Cell {
  const centre = places?.[cell[0]]?.centre;
  return centre ? [centre.x, centre.y] : cell;
}

export function centreOf(grid: Grid, cell: Cell): Point {
  const [x, y] = middleOf(drawnAt(grid, cell));
  return { x, y };
}

/** The columns and rows that a grid covers. */
export function extentOf(grid: Grid): { left: number; top: number; width: number; height: number } {
  if (!grid.places) return { left: 0, top: 0, width: grid.width, height: grid.height };
  const { left, right, top, bottom } = boundsOf(grid.places.map((_, index) => drawnAt(grid, [index, 0])));
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

export const middleOf = ([column, row]: Cell): Cell => [(column + 0.5) * SIDE, (row + 0.5) * SIDE];

export const includes = (cells: Cell[], [column, row]: Cell): boolean =>
  cells.some((other) => other[0] === column && other[1] === row);

/** By a side or a corner. */
export const isBeside = (one: Cell, other: Cell): boolean => tooClose(one, other, "none");

export const shifted = (cells: Cell[], right: number, down: number): Cell[] =>
  cells.map(([column, row]) => [column + right, row + down]);

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export function boundsOf(cells: Cell[]) {
  const columns = cells.map(([column]) => column);
  const rows = cells.map(([, row]) => row);
  return { left: Math.min(...columns), right: Math.max(...columns), top: Math.min(...rows), bottom: Math.max(...rows) };
}

/** The longest straight stretch of a piece. A row is preferred to a column that is just as long. */
export function longestRunOf(cells: Cell[]): Cell[] {
  const runFrom = (cell: Cell, right: number, down: number): Cell[] =>
    includes(cells, cell) ? [cell, ...runFrom([cell[0] + right, cell[1] + down], right, down)] : [];
  const runs = [...cells.map((cell) => runFrom(cell, 1, 0)), ...cells.map((cell) => runFrom(cell, 0, 1))];
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
}

/** The piece pushed back onto the grid, or null if it is too big for it. */
export function keptOn(cells: Cell[], grid: Grid) {
  const { left, right, top, bottom } = boundsOf(cells);
  if (right - left >= grid.width || bottom - top >= grid.height) return null;
  return shifted(cells, clamp(0, -left, grid.width - 1 - right), clamp(0, -top, grid.height - 1 - bottom));
}

/** A quarter turn about the piece's first cell, so that four turns bring it back. */
export function turned(cells: Cell[]): Cell[] {
  const [x, y] = cells[0];
  const { left, right, top, bottom } = boundsOf(cells);
  const straight = left === right || top === bottom;
  return cells.map(([column, row]) => [x + (straight ? row - y : y - row), y + column - x]);
}

/** Its mirror image, in the same place. */
export function flipped(cells: Cell[]): Cell[] {
  const { left, right } = boundsOf(cells);
  return cells.map(([column, row]) => [left + right - column, row]);
}

/** Whether two pieces' cells are too close together. */
export function tooClose(one: Cell, other: Cell, touching: Touching): boolean {
  const across = Math.abs(one[0] - other[0]);
  const down = Math.abs(one[1] - other[1]);
  if (touching === "none") return across <= 1 && down <= 1;
  return across + down <= (touching === "corners" ? 1 : 0);
}

/** Reads the server's form of pieces and cells, such as `A1:C1 E3:E4+F4 H-8`. */
export function readPieces(grid: Grid, text: string): Cell[][] {
  const cellsOf = (run: string): Cell[] => {
    const { left, right, top, bottom } = boundsOf(run.split(":").map((name) => cellNamed(grid, name)));
    return Array.from({ length: right - left + bottom - top + 1 }, (_, step) =>
      left === right ? [left, top + step] : [left + step, top],
    );
  };
  return text.split(" ").map((piece) => piece.split("+").flatMap(cellsOf));
}

/** The line around a group of cells, as SVG path data with one stroke for each straight stretch. */
export function outlineOf(cells: Cell[]) {
  const sides: Cell[] = [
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

export const areaOf = (cells: Cell[]): string =>
  cells.map(([x, y]) => `M${x * SIDE} ${y * SIDE}h${SIDE}v${SIDE}h${-SIDE}z`).join("");
