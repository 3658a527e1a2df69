import type { Club, ClubBoard } from "../../base/wire";
import { t } from "../../base/words";

const FRACTIONS: Record<number, string> = { 0.25: "¼", 0.5: "½", 0.75: "¾" };
const SCORES: Record<string, string> = { "first-won": "1 : 0", "second-won": "0 : 1", draw: "½ : ½" };

/** Writes 2.5 as 2½. */
export function inPoints(value: number) {
  const fraction = FRACTIONS[value % 1] ?? "";
  return value < 1 && fraction ? fraction : `${Math.floor(value)}${fraction}`;
}

export const nameOf = ({ members }: Club, id: number) =>
  members.find((member) => member.id === id)?.name ?? t("club.computer");

export const resultOf = ({ result }: ClubBoard) => SCORES[result] ?? t(`club.result.${result}`);

export const matchesOf = (round: ClubBoard[] = []) => round.filter((board) => board.match);

export const latestRound = ({ rounds }: Club) => rounds[rounds.length - 1] ?? [];

/** The game, the format, and how far the meeting has come. */
export const summaryOf = (club: Club) => [club.game, t(`club.format.${club.format}`), stageOf(club)].join(" · ");

function stageOf({ over, rounds, plannedRounds }: Club) {
  if (over) return t("club.over");
  if (rounds.length === 0) return t("club.gathering");
  return plannedRounds ? t("club.round-of", rounds.length, plannedRounds) : t("club.round", rounds.length);
}
