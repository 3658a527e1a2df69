// The moves that the server has not answered yet. This browser keeps them, so a closed tab loses none.

import { recall, remember } from "../base/storage";
import type { SentMove } from "./connection";

const NOTE = "outbox";

/** @returns by the match's id */
const all = (): Record<string, SentMove[] | undefined> => JSON.parse(recall(NOTE) ?? "{}");

const keep = (matchId: string, moves?: SentMove[]) => remember(NOTE, JSON.stringify({ ...all(), [matchId]: moves }));

export const waitingIn = (matchId: string) => all()[matchId] ?? [];

/**
 * Sends moves in order, and drops the rest once one is not accepted.
 * @param send says whether the move was accepted
 */
export async function deliver(matchId: string, moves: SentMove[], send: (move: SentMove) => Promise<boolean>) {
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
