// The pieces that a player is arranging, before any of it is a move.
import { useEffect, useState } from "preact/hooks";
import { useUnsent } from "../base/unsent.js";
import { boundsOf, flipped, keptOn, shifted, tooClose, turned } from "../paper/grid/cells.js";
import { readMarkedPieces, writeMarkedPiece } from "../paper/grid/marked-pieces.js";
import { useHint } from "./hint.js";

/** @import { Cell, Grid, PiecesInput, Touching } from "../base/types.js" */
/** @import { MarkedPiece } from "../paper/grid/marked-pieces.js" */

/**
 * Of two pieces the less strict holds, and a kind's own word comes before the game's.
 * @type {(input: PiecesInput, pair: MarkedPiece[]) => Touching[]}
 */
export function touchingsBetween(input, pair) {
  const own = pair.flatMap(({ kind }) => input.kinds.find(({ id }) => id === kind)?.touching ?? []);
  /** @param {MarkedPiece} piece */
  const usual = ({ cells }) => input.touchings[input.pieces.findIndex((forms) => forms[0].length === cells.length)];
  return own.length > 0 ? own : pair.map(usual);
}

/**
 * @param {Grid} grid
 * @param {string} verb
 * @param {PiecesInput} input
 * @param {import("../base/types.js").Pen} pen
 */
export function useLayout(grid, verb, input, pen) {
  const [pieces, setPieces] = useUnsent(verb, /** @type {MarkedPiece[]} */ ([]), (details) =>
    readMarkedPieces(grid, details),
  );
  const [forms, setForms] = useState(/** @type {Record<number, number>} */ ({}));
  /** @param {string | null} details */
  const lay = (details) => details && setPieces(readMarkedPieces(grid, details));
  const deal = () => pen.suggest(verb).then(lay);
  useEffect(() => {
    if (pieces.length === 0) deal();
  }, []);
  useHint(verb, lay);

  /** @type {(index: number, cells: Cell[]) => void} */
  const put = (index, cells) => {
    const kept = keptOn(cells, grid);
    if (kept) setPieces((last) => last.map((piece, at) => (at === index ? { ...piece, cells: kept } : piece)));
  };
  /** @param {number} index */
  const formsOf = (index) => input.pieces.find((each) => each[0].length === pieces[index].cells.length) ?? [];
  /** @type {(cell: Cell, except: number) => boolean} */
  const isForbidden = (cell, except) =>
    pieces.some((piece, at) => {
      const touchings = touchingsBetween(input, [piece, pieces[except]]);
      return at !== except && piece.cells.some((other) => touchings.every((each) => tooClose(cell, other, each)));
    });

  return {
    pieces,
    deal,
    put,
    isForbidden,
    written: () => pieces.map((piece) => writeMarkedPiece(grid, piece)).join(" "),
    /** @param {number} index */
    clashes: (index) => pieces[index].cells.some((cell) => isForbidden(cell, index)),
    /** @param {number} index */
    turn: (index) => put(index, turned(pieces[index].cells)),
    /** @param {number} index */
    canFlip: (index) => pieces[index].kind !== "",
    /** @param {number} index */
    flip: (index) => put(index, flipped(pieces[index].cells)),
    /** @param {number} index */
    canReshape: (index) => pieces[index].kind === "" && formsOf(index).length > 1,
    /** @param {number} index */
    reshape(index) {
      const form = ((forms[index] ?? -1) + 1) % formsOf(index).length;
      const { left, top } = boundsOf(pieces[index].cells);
      setForms({ ...forms, [index]: form });
      put(index, shifted(formsOf(index)[form], left, top));
    },
  };
}
