// Finds the key and the first settings of a piece that has just been named.

import type { Settings } from "../../base/types";
import type { PieceTable } from "../../base/wire";
import { keyFor } from "./settings";

const LONGEST_ID = 10;

/**
 * An id is typed in moves, so it is the name's own first word if it can be. The second is for where the game has a piece
 * by that word itself.
 */
export function keysFor(name: string, table: PieceTable): string[] {
  const word =
    name
      .normalize()
      .toLowerCase()
      .replace(/['’ʼ]/g, "")
      .match(/\p{L}+/u)?.[0] ?? "own";
  const stem = `${table.key}.${[...word].slice(0, LONGEST_ID).join("")}`;
  return [stem, ...[..."abcdefghijklmnopqrstuvwxyz"].map((letter) => `${stem}-${letter}`)]
    .filter((key) => !table.pieces.some((piece) => keyFor(piece.key, 0) === key))
    .slice(0, 2);
}

export function freshPiece(key: string, name: string, { fresh }: PieceTable): Settings {
  return Object.fromEntries(Object.entries({ name, ...fresh }).map(([field, text]) => [`${key}.${field}`, text]));
}
