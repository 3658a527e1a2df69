/**
 * Who sits where when "Invite a friend" is pressed. Whatever was chosen stands, as long as some seat is a friend's.
 * @param {string[]} players as shown
 * @param {Record<number, string>} chosen those that were picked by hand
 */
export function inviting(players, chosen) {
  if (players.includes("friend")) return players;
  const filled = players.map((player, seat) => (seat === 0 || seat in chosen ? player : "friend"));
  return filled.includes("friend") ? filled : players.map((player, seat) => (seat === 1 ? "friend" : player));
}

/**
 * Who sits where, as far as that was picked by hand. Seats are counted from 0.
 * @typedef {{chosen: Record<number, string>, names: Record<number, string>}} Places
 */

/** @type {Places} */
export const NO_PLACES = { chosen: {}, names: {} };

/** @type {(names: Record<number, string>, name?: string) => Record<number, string>} */
const without = (names, name) => Object.fromEntries(Object.entries(names).filter(([, each]) => each !== name));

/** @type {(places: Places, seat: number, player: string) => Places} */
export const choosing = ({ chosen, names }, seat, player) => ({
  chosen: { ...chosen, [seat]: player },
  names: player === "human" ? names : without(names, names[seat]),
});

/**
 * Gives somebody the first nameless seat that is a person's, or else one that was not picked by hand, or else the last.
 * @param {Places} places
 * @param {string[]} players as shown
 * @param {string} name
 * @returns {Places}
 */
export function seating({ chosen, names }, players, name) {
  const nameless = [...players.keys()].filter((seat) => !(seat in names));
  const seat =
    nameless.find((each) => players[each] === "human") ??
    nameless.find((each) => !(each in chosen)) ??
    players.length - 1;
  return { chosen: { ...chosen, [seat]: "human" }, names: { ...without(names, name), [seat]: name } };
}

/**
 * Their seat goes back to whoever usually has it.
 * @type {(places: Places, name: string) => Places}
 */
export const unseating = ({ chosen, names }, name) => ({
  chosen: Object.fromEntries(Object.entries(chosen).filter(([seat]) => names[Number(seat)] !== name)),
  names: without(names, name),
});
