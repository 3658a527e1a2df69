import { useEffect, useRef } from "preact/hooks";
import { get } from "../api.js";
import { html } from "../html.js";
import { Icon } from "../icon.js";
import { useLoaded } from "../requests.js";
import { soundOf } from "../sound/cues.js";
import { play } from "../sound/sounds.js";
import { Look, PLAIN, useLook } from "./look.js";

/** @import { Card, Panel } from "../types.js" */

/**
 * As much of a match's screen as is needed here.
 * @typedef {object} Showing
 * @property {string} game
 * @property {string} name
 * @property {boolean} over
 * @property {number | null} actor
 * @property {number | null} [handOver]
 * @property {{number: number, winner: boolean}[]} seats
 * @property {Panel[]} panels
 * @property {unknown[]} prompts
 * @property {unknown[]} history
 */

/**
 * Gives a match its variant's look and its sounds.
 * @param {{screen?: Showing, folding: boolean, language: string, children: import("preact").ComponentChildren}} props
 */
export function Stage({ screen, folding, language, children }) {
  /** @type {{value?: {games: Card[]}, failure?: string}} */
  const library = useLoaded(() => get("games"), [language]);
  const look = (screen && cardOf(screen, library.value?.games ?? [])) ?? PLAIN;
  useSounds(screen, folding, look.forChildren);
  useEffect(() => {
    // On a phone the paper may have pushed the result out of sight.
    if (screen?.over) scrollTo(0, 0);
  }, [screen?.over]);
  if (!library.value && !library.failure) return null;
  return html`<${Look.Provider} value=${look}><div class=${look.forChildren ? "for-children" : ""}>${children}</div><//>`;
}

/**
 * Says in a picture what the headline says in words.
 * @param {{screen: Showing}} props
 */
export function TurnSign({ screen }) {
  const { forChildren } = useLook();
  const playing = screen.prompts.length > 0 || screen.handOver ? "finger" : "waiting";
  const name = screen.over ? (isWon(screen) ? "cup" : "smile") : playing;
  return forChildren || name === "cup"
    ? html`<span key=${name} class="turn-sign"><${Icon} name=${name} /></span>`
    : null;
}

/**
 * A match keeps its variant's name but not its id. One whose variant is gone looks like its game.
 * @type {(screen: Showing, cards: Card[]) => Card | undefined}
 */
function cardOf({ game, name }, cards) {
  return cards.find((card) => card.name === name && card.game === game) ?? cards.find((card) => card.id === game);
}

/**
 * At a shared screen, somebody's win is everybody's.
 * @param {Showing} screen
 */
function isWon({ seats, actor }) {
  return seats.some((seat) => seat.winner && seat.number === (actor ?? seat.number));
}

/** @type {(screen: Showing | undefined, folding: boolean, forChildren: boolean) => void} */
function useSounds(screen, folding, forChildren) {
  const last = useRef(screen);
  useEffect(() => {
    const before = last.current;
    last.current = screen;
    if (!before || !screen || before.over) return;
    if (screen.over) play(isWon(screen) ? "victory" : "ending");
    else if (screen.history.length > before.history.length) play(soundOf(before.panels, screen.panels, forChildren));
  }, [screen]);
  useEffect(() => {
    if (folding) play("fold");
  }, [folding]);
}
