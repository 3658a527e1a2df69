// Who is at this screen, and who elsewhere.
import type { Screen, Seat } from "../base/wire";

export const peopleAt = (screen: Screen) => screen.seats.filter((seat) => seat.here);

export const isElsewhere = (seat: Seat) => !seat.here && !seat.player.startsWith("bot:");

/** Whether the match is other people's. One between computers is not. */
export const isWatching = (screen: Screen) => peopleAt(screen).length === 0 && screen.seats.some(isElsewhere);

/**
 * At a shared screen, somebody's win is everybody's, and an onlooker is glad for anybody's. A puzzle that ends with a
 * score has no winner, but is a success too.
 */
export function isWon(screen: Screen) {
  if (typeof screen.score === "number") return true;
  const people = peopleAt(screen);
  return (people.length > 0 ? people : screen.seats).some((seat) => seat.winner);
}

/** Somebody who plays alone cannot draw, so a match that they did not win is lost. */
export const isLost = (screen: Screen) =>
  !isWon(screen) && (screen.seats.length === 1 || screen.seats.some((seat) => seat.winner));

/** The seat that has the screen to itself, or else the one that it is waiting for, if any. */
export function seatInTurn({ seats, actor, alone }: Screen) {
  if (alone) return seats[alone - 1];
  const awaited = seats.filter((seat) => seat.awaited);
  return awaited.find((seat) => seat.number === actor) ?? awaited.at(0);
}

/** A CSS colour. */
export const colourOf = (seat?: Seat) => (seat?.colour ? `var(--${seat.colour})` : `var(--ink-${seat?.ink ?? "own"})`);
