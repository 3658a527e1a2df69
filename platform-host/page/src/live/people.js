// Who is at this screen, and who elsewhere.

/** @import { Screen, Seat } from "./types.js" */

/** @param {Screen} screen */
export const peopleAt = (screen) => screen.seats.filter((seat) => seat.here);

/** @param {Seat} seat */
export const isElsewhere = (seat) => !seat.here && !seat.player.startsWith("bot:");

/**
 * Whether the match is other people's. One between computers is not.
 * @param {Screen} screen
 */
export const isWatching = (screen) => peopleAt(screen).length === 0 && screen.seats.some(isElsewhere);

/**
 * At a shared screen, somebody's win is everybody's, and an onlooker is glad for anybody's.
 * @param {Screen} screen
 */
export function isWon(screen) {
  const people = peopleAt(screen);
  return (people.length > 0 ? people : screen.seats).some((seat) => seat.winner);
}

/** @param {Screen} screen */
export const isLost = (screen) => !isWon(screen) && screen.seats.some((seat) => seat.winner);

/**
 * The seat that has the screen to itself, or else the one that it is waiting for, if any.
 * @param {Screen} screen
 */
export function seatInTurn({ seats, actor, alone }) {
  if (alone) return seats[alone - 1];
  const awaited = seats.filter((seat) => seat.awaited);
  return awaited.find((seat) => seat.number === actor) ?? awaited.at(0);
}

/**
 * A CSS colour.
 * @param {Seat} [seat]
 */
export const colourOf = (seat) => (seat?.colour ? `var(--${seat.colour})` : `var(--ink-${seat?.ink ?? "own"})`);
