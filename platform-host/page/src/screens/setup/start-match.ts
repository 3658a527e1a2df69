import { post } from "../../base/api";
import { go, matchOf } from "../../base/routes";
import type { Draft } from "../../base/types";
import type { Card, Player, Profile } from "../../base/wire";
import { keepLook } from "../../look/look";
import { noteTrial } from "../variants/work";

/** A person in the first seat, and the computer in the others. */
export function usualPlayers(seats: number, { forChildren }: Card): Player[] {
  return Array.from({ length: seats }, (_, seat) => (seat === 0 ? "human" : forChildren ? "bot:gentle" : "bot:normal"));
}

export async function startMatch(draft: Draft, players: Player[], people?: (Profile | null)[]): Promise<void> {
  const match = await post("/api/matches", { body: { ...draft, players, people } });
  keepLook(match.id, draft);
  noteTrial(match.id, draft);
  go(matchOf(match.id));
}
