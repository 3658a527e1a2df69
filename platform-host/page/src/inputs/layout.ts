// The pieces that a player is arranging, before any of it is a move.

import { useEffect, useState } from "preact/hooks";
import type { Pen } from "../base/types";
import { useUnsent } from "../base/unsent";
import type { Cell, Grid, PiecesInput, Touching } from "../base/wire";
import { boundsOf, flipped, keptOn, shifted, tooClose, turned } from "../paper/grid/cells";
import { type MarkedPiece, readMarkedPieces, writeMarkedPiece } from "../paper/grid/marked-pieces";
import { useHint } from "./hint";

/** Of two pieces the less strict holds, and a kind's own word comes before the game's. */
export function touchingsBetween(input: PiecesInput, pair: MarkedPiece[]): Touching[] {
  const own = pair.flatMap(({ kind }) => input.kinds.find(({ id }) => id === kind)?.touching ?? []);
  const usual = ({ cells }: MarkedPiece) =>
    input.touchings[input.pieces.findIndex((forms) => forms[0].length === cells.length)];
  return own.length > 0 ? own : pair.map(usual);
}

export function useLayout(grid: Grid, verb: string, input: PiecesInput, pen: Pen) {
  const [pieces, setPieces] = useUnsent(verb, [] as MarkedPiece[], (details) => readMarkedPieces(grid, details));
  const [forms, setForms] = useState<Record<number, number>>({});
  const lay = (details: string | null) => details && setPieces(readMarkedPieces(grid, details));
  const deal = () => pen.suggest(verb).then(lay);
  useEffect(() => {
    if (pieces.length === 0) deal();
  }, []);
  useHint(verb, lay);

  const put = (index: number, cells: Cell[]) => {
    const kept = keptOn(cells, grid);
    if (kept) setPieces((last) => last.map((piece, at) => (at === index ? { ...piece, cells: kept } : piece)));
  };
  const formsOf = (index: number) => input.pieces.find((each) => each[0].length === pieces[index].cells.length) ?? [];
  const isForbidden = (cell: Cell, except: number): boolean =>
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
    clashes: (index: number) => pieces[index].cells.some((cell) => isForbidden(cell, index)),
    turn: (index: number) => put(index, turned(pieces[index].cells)),
    canFlip: (index: number) => pieces[index].kind !== "",
    flip: (index: number) => put(index, flipped(pieces[index].cells)),
    canReshape: (index: number) => pieces[index].kind === "" && formsOf(index).length > 1,
    reshape(index: number) {
      const form = ((forms[index] ?? -1) + 1) % formsOf(index).length;
      const { left, top } = boundsOf(pieces[index].cells);
      setForms({ ...forms, [index]: form });
      put(index, shifted(formsOf(index)[form], left, top));
    },
  };
}
