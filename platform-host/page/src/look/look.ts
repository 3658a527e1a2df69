import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { recall, remember } from "../base/storage";
import type { Draft } from "../base/types";
import type { Card, Screen } from "../base/wire";

/** What a draft says about its look. */
type Styling = Pick<Draft, "base" | "forChildren" | "pictures">;

export const PLAIN: Card = {
  id: "",
  kind: "game",
  game: "",
  name: "",
  description: "",
  own: false,
  forChildren: false,
  fewestSeats: 2,
  mostSeats: 2,
  category: "other",
  featured: false,
  pictures: {},
  hints: {},
};

/** The card of the game or variant that is being drawn, which says how to show it. */
export const Look = createContext(PLAIN);

export const useLook = () => useContext(Look);

/** As when a variant is saved, its base's pictures go if it stops being for children. */
export function styled(base: Card, styling: Styling): Card {
  const forChildren = styling.forChildren ?? base.forChildren;
  const pictures = styling.pictures ?? base.pictures;
  return { ...base, forChildren, pictures: base.forChildren && !forChildren ? {} : pictures };
}

const noteOn = (matchId: string) => `look ${matchId}`;

/**
 * A match keeps no look, and its name may be that of no card, or of two. So the browser that starts it notes its look.
 */
export function keepLook(matchId: string, { base, forChildren, pictures }: Draft) {
  remember(noteOn(matchId), JSON.stringify({ base, forChildren, pictures }));
}

export function passLookOn(matchId: string, rematchId: string) {
  const note = recall(noteOn(matchId));
  if (note) remember(noteOn(rematchId), note);
}

/**
 * A match keeps its variant's name but not its id. Of cards with that name the first counts, and bundled ones come first.
 * One whose variant is gone looks like its game.
 */
export function lookOf({ id, game, name }: Screen, cards: Card[]): Card {
  const noted: Styling | null = JSON.parse(recall(noteOn(id)) ?? "null");
  const ofTheGame = cards.filter((card) => card.game === game);
  const base =
    ofTheGame.find((card) => (noted ? card.id === noted.base : card.name === name)) ??
    ofTheGame.find((card) => card.id === game) ??
    PLAIN;
  return noted ? styled(base, noted) : base;
}
