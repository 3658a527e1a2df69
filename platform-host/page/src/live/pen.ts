import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { post } from "../base/api";
import { randomId } from "../base/identity";
import { useAction } from "../base/requests";
import type { Pen } from "../base/types";
import { forgetUnsent } from "../base/unsent";
import type { Screen } from "../base/wire";
import { type Connection, Refused, type SentMove } from "./connection";
import { deliver, waitingIn } from "./outbox";

/** It holds a move back until it is answered. */
export type Warning = { text: string; answer: (agreed: boolean) => void };

export const whoseWork = (screen: Screen, seat: number | null): string => `${screen.id} ${seat}`;

/** Sends a seat's moves, one at a time. It begins with any that an earlier visit left unanswered. */
export function usePen(
  screen: Screen,
  connection: Connection,
): Pen & { playFor: (seat: number, move: string) => void; warning?: Warning } {
  const { failure, error, run } = useAction();
  // The seat and count that the moves on their way will lead to. A ref stops a second click before the next paint.
  const awaited = useRef({ seat: 1, movesMade: 0 });
  const [, repaint] = useState({});
  const [warning, setWarning] = useState<Warning | undefined>(undefined);
  const isBusy = () => (screen.seats[awaited.current.seat - 1].movesMade ?? Infinity) < awaited.current.movesMade;
  const expect = (seat: number, movesMade: number) => {
    awaited.current = { seat, movesMade };
    repaint({});
  };

  const send = async (move: SentMove) => {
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
  const sendAll = async (moves: SentMove[]) => {
    if (moves.length === 0) return true;
    const { seat, movesMade } = moves[0];
    expect(seat, movesMade + moves.length);
    const accepted = await run(() => deliver(screen.id, moves, send));
    if (!accepted) expect(seat, 0);
    return Boolean(accepted);
  };
  useLayoutEffect(() => void sendAll(waitingIn(screen.id)), []);

  const playFor = async (seat: number, ...moves: string[]): Promise<boolean> => {
    if (isBusy()) return false;
    const before = screen.seats[seat - 1].movesMade ?? 0;
    return sendAll(moves.map((move, index) => ({ id: randomId(), seat, move, movesMade: before + index })));
  };
  const seat = screen.actor ?? 0;
  return {
    busy: isBusy() && !warning,
    failure,
    failedAt: error instanceof Refused ? error.at : undefined,
    warning,
    playFor,
    play: (...moves) => playFor(seat, ...moves),
    suggest: (verb) =>
      run(
        async () =>
          (await post("/api/matches/{id}/suggestions", { path: { id: screen.id }, body: { seat, move: verb } }))
            .details,
      ),
  };
}
