import { useEffect, useState } from "preact/hooks";
import { get } from "../api.js";
import { html } from "../html.js";
import { Look } from "../look/look.js";
import { Problem } from "../parts.js";
import { useLoaded } from "../requests.js";
import { matchOf, setupOf } from "../routes.js";
import { Picture } from "../scene/picture.js";
import { OpenVariant } from "../variants/open-variant.js";
import { entitle, t } from "../words.js";

/** @import { Card, Panel, SavedMatch, Session } from "../types.js" */

/** More matches than these are folded away, so that the games stay in reach. */
const FIRST_MATCHES = 3;

/** @param {{session: Session}} props */
export function Home({ session }) {
  /** @type {{value?: {games: Card[], problems: string[]}, failure?: string}} */
  const library = useLoaded(() => get("games"), [session]);
  /** @type {{value?: SavedMatch[], failure?: string}} */
  const matches = useLoaded(() => get("matches"), [session]);
  const [opening, setOpening] = useState(false);
  useEffect(() => entitle(""), [session]);

  if (!library.value || !(matches.value || matches.failure)) return html`<${Problem} text=${library.failure} />`;
  const { games, problems } = library.value;
  const saved = matches.value ?? [];
  const unfinished = saved
    .filter((match) => !match.over)
    .sort((one, other) => Number(other.yourTurn) - Number(one.yourTurn));
  return html`
    <h1 class="unseen">${t("product")}</h1>
    <${Problem} text=${matches.failure} />
    <${MatchList} title=${t("home.unfinished")} matches=${unfinished} />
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
    <${MatchList} title=${t("home.finished")} matches=${saved.filter((match) => match.over)} />
    ${!session.operator && html`<p class="aside">${t("home.guest")}</p>`}
    ${opening && html`<${OpenVariant} session=${session} onClose=${() => setOpening(false)} />`}`;
}

/** @type {Map<string, Panel[]>} */
const covers = new Map();

/**
 * The server plays a match to draw one, so each is asked for once. The user's own variants may change at any time.
 * @param {Card} game
 * @returns {Promise<Panel[]>}
 */
async function coverOf({ id, name, own }) {
  const key = `${id} ${name}`;
  const cover = covers.get(key) ?? (await get(`games/${encodeURIComponent(id)}/picture`));
  if (!own) covers.set(key, cover);
  return cover;
}

/** @param {{game: Card}} props */
function GameCard({ game }) {
  /** @type {{value?: Panel[]}} */
  const picture = useLoaded(() => coverOf(game), [game.id, document.documentElement.lang]);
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

/** @param {{title: string, matches: SavedMatch[]}} props */
function MatchList({ title, matches }) {
  const [whole, setWhole] = useState(false);
  if (matches.length === 0) return null;
  const when = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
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
