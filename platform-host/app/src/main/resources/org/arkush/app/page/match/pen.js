import { useRef, useState } from "preact/hooks";
import { post } from "../api.js";
import { randomId } from "../identity.js";
import { useAction } from "../requests.js";

/** @import { Pen, Screen } from "../types.js" */

/**
 * Sends a seat's moves, one at a time.
 * @param {Screen} screen
 * @returns {Pen & {failure: string, playFor: (seat: number, move: string) => void}}
 */
export function usePen(screen) {
  const { failure, run } = useAction();
  const progress = screen.seats.map((seat) => seat.movesMade).join();
  // The position that a move was sent from. The ref stops a second click that comes before the next paint.
  const sentFrom = useRef("");
  const [, repaint] = useState("");
  /** @param {string} position */
  const markSent = (position) => {
    sentFrom.current = position;
    repaint(position);
  };

  /** @type {(seat: number, move: string) => void} */
  const playFor = (seat, move) => {
    if (sentFrom.current === progress) return;
    markSent(progress);
    const movesMade = screen.seats[seat - 1].movesMade;
    run(() => post(`matches/${screen.id}/moves`, { seat, move, id: randomId(), movesMade })).then(
      (accepted) => accepted ?? markSent(""),
    );
  };
  const seat = screen.actor ?? 0;
  return {
    busy: sentFrom.current === progress,
    failure,
    playFor,
    play: (move) => playFor(seat, move),
    suggest: (verb) => run(async () => (await post(`matches/${screen.id}/suggestions`, { seat, move: verb })).details),
    tryOut: (move) => run(async () => (await post(`matches/${screen.id}/dry-runs`, { seat, move })).reason ?? null),
  };
}
