import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { matchOf } from "../../base/routes.js";
import { language, t } from "../../base/words.js";

/** @import { SavedMatch } from "../../base/types.js" */

/** More matches than these are folded away, so that the games stay in reach. */
const FIRST_MATCHES = 3;

/** @param {{title: string, matches: SavedMatch[]}} props */
export function MatchList({ title, matches }) {
  const [whole, setWhole] = useState(false);
  if (matches.length === 0) return null;
  const when = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  return html`
    <section>
      <div class="heading-row">
        <h2>${title}</h2>
        ${
          matches.length > FIRST_MATCHES &&
          html`<button type="button" class="quiet" aria-expanded=${whole} onClick=${() => setWhole(!whole)}>${whole ? t("home.fewer") : t("home.all", matches.length)}</button>`
        }
      </div>
      <ul class="slips">
        ${(whole ? matches : matches.slice(0, FIRST_MATCHES)).map(
          (match) => html`
            <li key=${match.id}>
              <a class="paper slip ${match.yourTurn ? "your-turn" : ""}" href=${matchOf(match.id)}>
                <h3>${match.name}</h3>
                <strong>${match.headline}</strong>
                <span class="aside">${match.players.join(" – ")} · ${when.format(new Date(match.changedAt))}</span>
              </a>
            </li>`,
        )}
      </ul>
    </section>`;
}
