import type { Player } from "../../base/wire";

/**
 * Who sits where when "Invite a friend" is pressed. Whatever was chosen stands, as long as some seat is a friend's.
 * @param players as shown
 * @param chosen those that were picked by hand
 */
export function inviting(players: Player[], chosen: Record<number, Player>): Player[] {
  if (players.includes("friend")) return players;
  const filled = players.map((player, seat) => (seat === 0 || seat in chosen ? player : "friend"));
  return filled.includes("friend") ? filled : players.map((player, seat) => (seat === 1 ? "friend" : player));
}

/** Who sits where, as far as that was picked by hand. Seats are counted from 0. */
export type Places = { chosen: Record<number, Player>; names: Record<number, string> };

export const NO_PLACES: Places = { chosen: {}, names: {} };

const without = (names: Record<number, string>, name?: string): Record<number, string> =>
  Object.fromEntries(Object.entries(names).filter(([, each]) => each !== name));

export const choosing = ({ chosen, names }: Places, seat: number, player: Player): Places => ({
  chosen: { ...chosen, [seat]: player },
  names: player === "human" ? names : without(names, names[seat]),
});

/**
 * Gives somebody the first nameless seat that is a person's, or else one that was not picked by hand, or else the last.
 * @param players as shown
 */
export function seating({ chosen, names }: Places, players: Player[], name: string): Places {
  const nameless = [...players.keys()].filter((seat) => !(seat in names));
  const seat =
    nameless.find((each) => players[each] === "human") ??
    nameless.find((each) => !(each in chosen)) ??
    players.length - 1;
  return { chosen: { ...chosen, [seat]: "human" }, names: { ...without(names, name), [seat]: name } };
}

/** Their seat goes back to whoever usually has it. */
export const unseating = ({ chosen, names }: Places, name: string): Places => ({
  chosen: Object.fromEntries(Object.entries(chosen).filter(([seat]) => names[Number(seat)] !== name)),
  names: without(names, name),
});
