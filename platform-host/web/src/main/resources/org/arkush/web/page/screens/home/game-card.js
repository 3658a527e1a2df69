import { get } from "../../base/api.js";
import { html } from "../../base/html.js";
import { useLoaded } from "../../base/requests.js";
import { setupOf } from "../../base/routes.js";
import { language, t } from "../../base/words.js";
import { Look } from "../../look/look.js";
import { Picture } from "../../paper/picture.js";

/** @import { Card, Panel } from "../../base/types.js" */

/** @type {Map<string, Panel[]>} */
const covers = new Map();

/**
 * The server plays a match to draw one, so each is asked for once. The user's own variants may change at any time.
 * @param {Card} game
 * @returns {Promise<Panel[]>}
 */
async function coverOf({ id, name, own }) {
  const key = `${id} ${name} ${language()}`;
  const cover = covers.get(key) ?? (await get(`games/${encodeURIComponent(id)}/picture`));
  if (!own) covers.set(key, cover);
  return cover;
}

/** @param {{game: Card}} props */
export function GameCard({ game }) {
  /** @type {{value?: Panel[]}} */
  const picture = useLoaded(() => coverOf(game), [game.id, language()]);
  return html`
    <li>
      <a class="paper card" href=${setupOf(game.id)}>
        <div class="illustration">
          <${Look.Provider} value=${game}>${picture.value?.map((panel) => html`<${Picture} panel=${panel} />`)}<//>
        </div>
        <div class="card-words">
          <h3>${game.name}</h3>
          <p>${game.description}</p>
          ${(game.own || game.forChildren) && html`<p class="tag">${t(game.own ? "home.own" : "home.for-children")}</p>`}
        </div>
      </a>
    </li>`;
}
