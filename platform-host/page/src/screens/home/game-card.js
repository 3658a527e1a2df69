import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { setupOf } from "../../base/routes.js";
import { t } from "../../base/words.js";
import { Cover } from "./cover.js";

/** @import { Card } from "../../base/types.js" */

/**
 * A game, with its featured variants one tap away and the others in a list that unfolds.
 * @param {import("./families.js").Family} props
 */
export function GameCard({ lead, featured, others }) {
  return html`
    <li class="paper family">
      <a class="card lead" href=${setupOf(lead.id)}>
        <${Cover} key=${lead.id} game=${lead} />
        <div class="card-words">
          <h3>${lead.name}</h3>
          <${Figures} game=${lead} />
          <p class="about">${lead.description}</p>
        </div>
      </a>
      ${featured.length > 0 && html`<ul class="featured">${featured.map((game) => html`<${Featured} key=${game.id} game=${game} />`)}</ul>`}
      ${
        others.length > 0 &&
        html`<details class="variants">
          <summary>${t(featured.length > 0 ? "home.more-variants" : "home.variants", others.length)}</summary>
          <ul>${others.map((game) => html`<${Listed} key=${game.id} game=${game} />`)}</ul>
        </details>`
      }
    </li>`;
}

/**
 * A child who cannot read finds its game by the picture and the green arrow.
 * @param {{game: Card}} props
 */
function Featured({ game }) {
  return html`
    <li class=${game.forChildren ? "for-a-child" : ""}>
      <a class="card" href=${setupOf(game.id)}>
        ${game.forChildren && html`<${Cover} game=${game} />`}
        <div class="card-words"><h4>${game.name}</h4><${Figures} game=${game} /></div>
        ${game.forChildren && html`<${Icon} name="play" />`}
      </a>
    </li>`;
}

/** @param {{game: Card}} props */
function Listed({ game }) {
  return html`
    <li>
      <a class="card" href=${setupOf(game.id)}>
        <div class="card-words"><h4>${game.name}</h4><${Figures} game=${game} /><p class="about">${game.description}</p></div>
      </a>
    </li>`;
}

/** @param {{game: Card}} props */
function Figures({ game: { fewestSeats, mostSeats, age, minutes, own, forChildren } }) {
  /** @type {(name: string, figure: string | number) => unknown} */
  const named = (name, figure) => html`<span class="unseen">${t(name)} </span>${figure}`;
  return html`
    <p class="figures">
      <span><${Icon} name="person" />${named("filter.players", fewestSeats === mostSeats ? mostSeats : `${fewestSeats}–${mostSeats}`)}</span>
      ${age && html`<span>${named("filter.age", `${age}+`)}</span>`}
      ${minutes && html`<span>${t("home.minutes", minutes)}</span>`}
      ${(own || forChildren) && html`<span class="tag">${t(own ? "home.own" : "home.for-children")}</span>`}
    </p>`;
}
