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
 * At a shared screen, somebody's win is everybody's.
 * @param {Screen} screen
 */
export function isWon({ seats, actor }) {
  return seats.some((seat) => seat.winner && seat.number === (actor ?? seat.number));
}
