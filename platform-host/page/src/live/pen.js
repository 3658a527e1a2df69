import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { post } from "../base/api.js";
import { randomId } from "../base/identity.js";
import { useAction } from "../base/requests.js";
import { forgetUnsent } from "../base/unsent.js";
import { deliver, waitingIn } from "./outbox.js";

/** @import { Pen } from "../base/types.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Move, Screen } from "./types.js" */
/** @typedef {{text: string, answer: (agreed: boolean) => void}} Warning it holds a move back until it is answered */

/** @type {(screen: Screen, seat: number | null) => string} */
export const whoseWork = (screen, seat) => `${screen.id} ${seat}`;

/**
 * Sends a seat's moves, one at a time. It begins with any that an earlier visit left unanswered.
 * @param {Screen} screen
 * @param {Connection} connection
 * @returns {Pen & {playFor: (seat: number, move: string) => void, warning?: Warning}}
 */
export function usePen(screen, connection) {
  const { failure, run } = useAction();
  // The seat and count that the moves on their way will lead to. A ref stops a second click before the next paint.
  const awaited = useRef({ seat: 1, movesMade: 0 });
  const [, repaint] = useState({});
  const [warning, setWarning] = useState(/** @type {Warning | undefined} */ (undefined));
  const isBusy = () => (screen.seats[awaited.current.seat - 1].movesMade ?? Infinity) < awaited.current.movesMade;
  /** @type {(seat: number, movesMade: number) => void} */
  const expect = (seat, movesMade) => {
    awaited.current = { seat, movesMade };
    repaint({});
  };

  /** @param {Move} move */
  const send = async (move) => {
    const text = await connection.play({ ...move, warn: true });
    if (text) {
      const agreed = await new Promise((answer) => setWarning({ text, answer }));
      setWarning(undefined);
      if (!agreed) return false;
      await connection.play(move);
    }
    forgetUnsent(whoseWork(screen, move.seat), move.move.split(" ")[0]);
    return true;
  };
  /** @param {Move[]} moves */
  const sendAll = async (moves) => {
    if (moves.length === 0) return true;
    const { seat, movesMade } = moves[0];
    expect(seat, movesMade + moves.length);
    const accepted = await run(() => deliver(screen.id, moves, send));
    if (!accepted) expect(seat, 0);
    return Boolean(accepted);
  };
  useLayoutEffect(() => void sendAll(waitingIn(screen.id)), []);

  /** @type {(seat: number, ...moves: string[]) => Promise<boolean>} */
  const playFor = async (seat, ...moves) => {
    if (isBusy()) return false;
    const before = screen.seats[seat - 1].movesMade ?? 0;
    return sendAll(moves.map((move, index) => ({ id: randomId(), seat, move, movesMade: before + index })));
  };
  const seat = screen.actor ?? 0;
  return {
    busy: isBusy() && !warning,
    failure,
    warning,
    playFor,
    play: (...moves) => playFor(seat, ...moves),
    suggest: (verb) => run(async () => (await post(`matches/${screen.id}/suggestions`, { seat, move: verb })).details),
  };
}
