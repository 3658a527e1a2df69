import { post } from "../../base/api";
import { go, matchOf } from "../../base/routes";
import type { Draft } from "../../base/types";
import type { Player, Profile } from "../../base/wire";
import { keepLook } from "../../look/look";
import { noteTrial } from "../variants/work";

export async function startMatch(draft: Draft, players: Player[], people?: (Profile | null)[]): Promise<void> {
  const match = await post("/api/matches", { body: { ...draft, players, people } });
  keepLook(match.id, draft);
  noteTrial(match.id, draft);
  go(matchOf(match.id));
}
