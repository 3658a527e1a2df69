import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { t } from "../../base/words.js";
import { OpenVariant } from "../variants/open-variant.js";
import { GameCard } from "./game-card.js";

/** @import { Card, Session } from "../../base/types.js" */

/** @param {{games: Card[], problems: string[], session: Session}} props */
export function Games({ games, problems, session }) {
  const [opening, setOpening] = useState(false);
  return html`
    <section>
      <div class="heading-row">
        <h2>${t("home.games")}</h2>
        <button type="button" onClick=${() => setOpening(true)}>${t("variant.open")}</button>
      </div>
      ${games.length === 0 && html`<p class="paper">${t("home.no-games")}</p>`}
      <ul class="cards">${games.map((game) => html`<${GameCard} key=${game.id} game=${game} />`)}</ul>
    </section>
    ${
      problems.length > 0 &&
      html`<section class="paper left-out">
        <h2>${t("home.left-out")}</h2>
        <ul>${problems.map((problem) => html`<li>${problem}</li>`)}</ul>
      </section>`
    }
    ${opening && html`<${OpenVariant} session=${session} onClose=${() => setOpening(false)} />`}`;
}
