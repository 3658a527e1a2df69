import { useRef, useState } from "preact/hooks";
import { post } from "../base/api.js";
import { useAction } from "../base/requests.js";
import { forgetUnsent } from "../base/unsent.js";

/** @import { Pen } from "../base/types.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Screen } from "./types.js" */

/** @type {(screen: Screen, seat: number | null) => string} */
export const whoseWork = (screen, seat) => `${screen.id} ${seat}`;

/**
 * Sends a seat's moves, one at a time.
 * @param {Screen} screen
 * @param {Connection} connection
 * @returns {Pen & {playFor: (seat: number, move: string) => void}}
 */
export function usePen(screen, connection) {
  const { failure, run } = useAction();
  // The seat and count that the moves on their way will lead to. A ref stops a second click before the next paint.
  const awaited = useRef({ seat: 1, movesMade: 0 });
  const [, repaint] = useState({});
  const isBusy = () => (screen.seats[awaited.current.seat - 1].movesMade ?? Infinity) < awaited.current.movesMade;
  /** @type {(seat: number, movesMade: number) => void} */
  const expect = (seat, movesMade) => {
    awaited.current = { seat, movesMade };
    repaint({});
  };

  /** @type {(seat: number, ...moves: string[]) => Promise<boolean>} */
  const playFor = async (seat, ...moves) => {
    if (isBusy()) return false;
    const before = screen.seats[seat - 1].movesMade ?? 0;
    expect(seat, before + moves.length);
    for (const [index, move] of moves.entries()) {
      const accepted = await run(() => connection.play({ seat, move, movesMade: before + index }).then(() => true));
      if (!accepted) {
        expect(seat, 0);
        return false;
      }
      forgetUnsent(whoseWork(screen, seat), move.split(" ")[0]);
    }
    return true;
  };
  const seat = screen.actor ?? 0;
  return {
    busy: isBusy(),
    failure,
    playFor,
    play: (...moves) => playFor(seat, ...moves),
    suggest: (verb) => run(async () => (await post(`matches/${screen.id}/suggestions`, { seat, move: verb })).details),
  };
}
