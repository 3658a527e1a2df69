import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { recall, remember } from "../base/storage.js";

/** @import { Screen } from "../live/types.js" */
/** @import { Card, Draft } from "../base/types.js" */
/** @typedef {Pick<Draft, "base" | "forChildren" | "pictures">} Styling what a draft says about its look */

/** @type {Card} */
export const PLAIN = {
  id: "",
  kind: "game",
  game: "",
  name: "",
  description: "",
  own: false,
  forChildren: false,
  fewestSeats: 2,
  mostSeats: 2,
  featured: false,
  pictures: {},
  hints: {},
};

/** The card of the game or variant that is being drawn, which says how to show it. */
export const Look = createContext(PLAIN);

export const useLook = () => useContext(Look);

/**
 * As when a variant is saved, its base's pictures go if it stops being for children.
 * @type {(base: Card, styling: Styling) => Card}
 */
export function styled(base, { forChildren = base.forChildren, pictures = base.pictures }) {
  return { ...base, forChildren, pictures: base.forChildren && !forChildren ? {} : pictures };
}

/** @param {string} matchId */
const noteOn = (matchId) => `look ${matchId}`;

/**
 * A match keeps no look, and its name may be that of no card, or of two. So the browser that starts it notes its look.
 * @type {(matchId: string, draft: Draft) => void}
 */
export function keepLook(matchId, { base, forChildren, pictures }) {
  remember(noteOn(matchId), JSON.stringify({ base, forChildren, pictures }));
}

/** @type {(matchId: string, rematchId: string) => void} */
export function passLookOn(matchId, rematchId) {
  const note = recall(noteOn(matchId));
  if (note) remember(noteOn(rematchId), note);
}

/**
 * A match keeps its variant's name but not its id. Of cards with that name the first counts, and bundled ones come first.
 * One whose variant is gone looks like its game.
 * @type {(screen: Screen, cards: Card[]) => Card}
 */
export function lookOf({ id, game, name }, cards) {
  /** @type {Styling | null} */
  const noted = JSON.parse(recall(noteOn(id)) ?? "null");
  const ofTheGame = cards.filter((card) => card.game === game);
  const base =
    ofTheGame.find((card) => (noted ? card.id === noted.base : card.name === name)) ??
    ofTheGame.find((card) => card.id === game) ??
    PLAIN;
  return noted ? styled(base, noted) : base;
}
