// Finds the key and the first settings of a piece that has just been named.
import { keyFor } from "../setup/settings.js";

/** @import { Settings } from "../../base/types.js" */
/** @import { PieceTable } from "./types.js" */

const LONGEST_ID = 10;

/**
 * An id is typed in moves, so it is the name's own first word if it can be. The second is for where the game has a piece
 * by that word itself.
 * @type {(name: string, table: PieceTable) => string[]}
 */
export function keysFor(name, table) {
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

/** @type {(key: string, name: string, table: PieceTable) => Settings} */
export function freshPiece(key, name, { fresh }) {
  return Object.fromEntries(Object.entries({ name, ...fresh }).map(([field, text]) => [`${key}.${field}`, text]));
}
