import { get } from "../../base/api.js";
import { html } from "../../base/html.js";
import { useLoaded } from "../../base/requests.js";
import { language } from "../../base/words.js";
import { Look, lookOf, PLAIN } from "../../look/look.js";
import { useSounds } from "../../sound/cues.js";

/** @import { Screen } from "../../live/types.js" */
/** @import { Card } from "../../base/types.js" */

/**
 * Gives a match its variant's look and its sounds.
 * @param {{screen?: Screen, folding: boolean, children: import("preact").ComponentChildren}} props
 */
export function Stage({ screen, folding, children }) {
  /** @type {{value?: {games: Card[]}, failure?: string}} */
  const library = useLoaded(() => get("games"), [language()]);
  const look = screen ? lookOf(screen, library.value?.games ?? []) : PLAIN;
  useSounds(screen, folding, look.forChildren);

  if (!library.value && !library.failure) return null;
  return html`<${Look.Provider} value=${look}><div class="stage ${look.forChildren ? "for-children" : ""}">${children}</div><//>`;
}
