// The moves that the server has not answered yet. This browser keeps them, so a closed tab loses none.
import { recall, remember } from "../base/storage.js";

/** @import { Move } from "./types.js" */

const NOTE = "outbox";

/** @returns {Record<string, Move[] | undefined>} by the match's id */
const all = () => JSON.parse(recall(NOTE) ?? "{}");

/** @type {(matchId: string, moves?: Move[]) => unknown} */
const keep = (matchId, moves) => remember(NOTE, JSON.stringify({ ...all(), [matchId]: moves }));

/** @param {string} matchId */
export const waitingIn = (matchId) => all()[matchId] ?? [];

/**
 * Sends moves in order, and drops the rest once one is not accepted.
 * @param {string} matchId
 * @param {Move[]} moves
 * @param {(move: Move) => Promise<boolean>} send says whether the move was accepted
 */
export async function deliver(matchId, moves, send) {
  try {
    for (const [index, move] of moves.entries()) {
      keep(matchId, moves.slice(index));
      if (!(await send(move))) return false;
    }
    return true;
  } finally {
    keep(matchId, undefined);
  }
}
