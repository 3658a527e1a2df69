import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { t } from "../../base/words.js";
import { OpenVariant } from "../variants/open-variant.js";
import { familiesOf } from "./families.js";
import { Filters } from "./filters.js";
import { GameCard } from "./game-card.js";

/** @import { Card, Session } from "../../base/types.js" */

/**
 * They outlast a look at a game, but not a visit: the next player should find every game there.
 * @type {import("./families.js").Wishes}
 */
let lastWishes = {};

/** @param {{games: Card[], problems: string[], session: Session}} props */
export function Games({ games, problems, session }) {
  const [opening, setOpening] = useState(false);
  const [wishes, setWishes] = useState(lastWishes);
  /** @param {typeof wishes} next */
  const wish = (next) => {
    lastWishes = next;
    setWishes(next);
  };
  const families = familiesOf(games, wishes);
  const filtered = Object.values(wishes).some(Boolean);
  return html`
    <section>
      <div class="games-heading">
        <h2>${t("home.games")}</h2>
        ${games.length > 0 && html`<${Filters} games=${games} wishes=${wishes} onChange=${wish} />`}
      </div>
      ${games.length === 0 && html`<p class="paper">${t("home.no-games")}</p>`}
      <div class="heading-row">
        <span role="status">${filtered && t(families.length > 0 ? "filter.found" : "filter.none", families.length, familiesOf(games, {}).length)}</span>
        ${filtered && html`<button type="button" class="quiet" onClick=${() => wish({})}>${t("filter.clear")}</button>`}
      </div>
      <ul class="cards">${families.map((family) => html`<${GameCard} key=${family.lead.game} ...${family} />`)}</ul>
      <p class="after-games"><button type="button" onClick=${() => setOpening(true)}>${t("variant.open")}</button></p>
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
