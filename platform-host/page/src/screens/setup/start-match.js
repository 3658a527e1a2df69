import { post } from "../../base/api.js";
import { go, matchOf } from "../../base/routes.js";
import { keepLook } from "../../look/look.js";
import { noteTrial } from "../variants/work.js";

/** @import { Profile } from "../../base/people.js" */
/** @import { Card, Draft } from "../../base/types.js" */

/**
 * A person in the first seat, and the computer in the others.
 * @type {(seats: number, look: Card) => string[]}
 */
export function usualPlayers(seats, { forChildren }) {
  return Array.from({ length: seats }, (_, seat) => (seat === 0 ? "human" : forChildren ? "bot:gentle" : "bot:normal"));
}

/** @type {(draft: Draft, players: string[], people?: (Profile | null)[]) => Promise<void>} */
export async function startMatch(draft, players, people) {
  const match = await post("matches", { ...draft, players, people });
  keepLook(match.id, draft);
  noteTrial(match.id, draft);
  go(matchOf(match.id));
}
