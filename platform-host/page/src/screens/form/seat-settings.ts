// The settings that depend on how many seats there are. Seats are counted from 1 here, as in the keys.

import type { Draft, Settings } from "../../base/types";
import type { SetupForm } from "../../base/wire";
import { keyFor, seatOf, without } from "./settings";

/** The option that holds the number of seats, in the games where it can vary. */
export const PLAYERS = "players";
/** The option that holds the seat that begins, or a word for drawing lots. */
export const FIRST = "first";

export type SeatCount = { count: number; fewest: number; most: number };

/** The draft is read first, because the form may be a request behind it. */
export function seatCountOf(form: SetupForm, draft: Draft): SeatCount {
  const field = form.options.find(({ key }) => key === PLAYERS);
  const { least: fewest = form.seats, most = form.seats } = field ?? {};
  const wanted = Number(draft.settings[PLAYERS]);
  return { count: wanted >= fewest && wanted <= most ? wanted : form.seats, fewest, most };
}

/** Sets the number of seats, and drops what belonged to later ones. Somebody who plays alone has no head start. */
export function withSeatCount(settings: Settings, count: number): Settings {
  const isGone = (seat: number) => seat > (count === 1 ? 0 : count);
  return {
    ...without(settings, (key) => isGone(key === FIRST ? Number(settings[key]) : seatOf(key))),
    [PLAYERS]: String(count),
  };
}

/** Removes one of `count` seats. Each later seat moves up, with its own settings and its right to begin. */
export function withoutSeat(settings: Settings, removed: number, count: number): Settings {
  const moved = (seat: number) => (seat > removed ? seat - 1 : seat);
  const kept = Object.entries(settings).flatMap(([key, text]) => {
    const seat = key === FIRST ? Number(text) || 0 : seatOf(key);
    if (seat === 0) return [[key, text]];
    if (seat === removed) return [];
    return [key === FIRST ? [key, String(moved(seat))] : [keyFor(key, moved(seat)), text]];
  });
  return withSeatCount(Object.fromEntries(kept), count - 1);
}
