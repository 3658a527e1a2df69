// The pieces that a player is arranging, before any of it is a move.
import { useEffect, useState } from "preact/hooks";
import { boundsOf, keptOn, readPieces, shifted, tooClose, turned } from "../paper/grid/cells.js";

/** @import { Cell, Grid, PiecesInput } from "../base/types.js" */

/**
 * @param {Grid} grid
 * @param {PiecesInput} input
 * @param {() => Promise<string | null>} suggest
 */
export function useLayout(grid, input, suggest) {
  const [pieces, setPieces] = useState(/** @type {Cell[][]} */ ([]));
  const [forms, setForms] = useState(/** @type {Record<number, number>} */ ({}));

  const deal = async () => {
    const details = await suggest();
    if (details) setPieces(readPieces(grid, details));
  };
  useEffect(() => {
    deal();
  }, []);

  /** @type {(index: number, cells: Cell[]) => void} */
  const put = (index, cells) => {
    const kept = keptOn(cells, grid);
    if (kept) setPieces((last) => last.map((piece, at) => (at === index ? kept : piece)));
  };
  /** @param {number} index */
  const formsOf = (index) => input.pieces.find((each) => each[0].length === pieces[index]?.length) ?? [];
  /** @param {Cell[] | undefined} piece */
  const touchingOf = (piece) =>
    input.touchings[input.pieces.findIndex((each) => each[0].length === piece?.length)] ?? input.touching;
  /** @type {(cell: Cell, except: number) => boolean} */
  const isForbidden = (cell, except) =>
    pieces.some(
      (piece, at) =>
        at !== except &&
        piece.some((other) => [piece, pieces[except]].every((either) => tooClose(cell, other, touchingOf(either)))),
    );

  return {
    pieces,
    deal,
    put,
    isForbidden,
    /** @param {number} index */
    clashes: (index) => pieces[index].some((cell) => isForbidden(cell, index)),
    /** @param {number} index */
    turn: (index) => put(index, turned(pieces[index])),
    /** @param {number} index */
    canReshape: (index) => formsOf(index).length > 1,
    /** @param {number} index */
    reshape(index) {
      const form = ((forms[index] ?? -1) + 1) % formsOf(index).length;
      const { left, top } = boundsOf(pieces[index]);
      setForms({ ...forms, [index]: form });
      put(index, shifted(formsOf(index)[form], left, top));
    },
  };
}
