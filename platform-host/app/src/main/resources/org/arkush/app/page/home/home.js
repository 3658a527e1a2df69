import { useEffect, useState } from "preact/hooks";
import { get } from "../api.js";
import { html } from "../html.js";
import { Problem } from "../parts.js";
import { useLoaded } from "../requests.js";
import { matchOf, setupOf } from "../routes.js";
import { Picture } from "../scene/picture.js";
import { OpenVariant } from "../variants/open-variant.js";
import { entitle, t } from "../words.js";

/** @import { Listing, Panel, SavedMatch, Session } from "../types.js" */

/** @param {{session: Session}} props */
export function Home({ session }) {
  /** @type {{value?: {games: Listing[], problems: string[]}, failure?: string}} */
  const library = useLoaded(() => get("games"), [session]);
  /** @type {{value?: SavedMatch[], failure?: string}} */
  const matches = useLoaded(() => get("matches"), [session]);
  const [opening, setOpening] = useState(false);
  useEffect(() => entitle(""), [session]);

  if (!library.value || !(matches.value || matches.failure)) return html`<${Problem} text=${library.failure} />`;
  const { games, problems } = library.value;
  const saved = matches.value ?? [];
  return html`
    <h1 class="unseen">${t("product")}</h1>
    <${Problem} text=${matches.failure} />
    <${MatchList} title=${t("home.unfinished")} matches=${saved.filter((match) => !match.over)} />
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

/** @param {{game: Listing}} props */
function GameCard({ game }) {
  /** @type {{value?: Panel[]}} */
  const picture = useLoaded(() => get(`games/${encodeURIComponent(game.id)}/picture`), [game.id]);
  return html`
    <li>
      <a class="paper card" href=${setupOf(game.id)}>
        <div class="card-picture">${picture.value?.map((panel) => html`<${Picture} panel=${panel} />`)}</div>
        <div>
          <h3>${game.name}</h3>
          <p>${game.description}</p>
          ${game.own && html`<p class="tag">${t("home.own")}</p>`}
        </div>
      </a>
    </li>`;
}

/** @param {{title: string, matches: SavedMatch[]}} props */
function MatchList({ title, matches }) {
  if (matches.length === 0) return null;
  const when = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  return html`
    <section>
      <h2>${title}</h2>
      <ul class="slips">
        ${matches.map(
          (match) => html`
            <li key=${match.id}>
              <a class="paper slip" href=${matchOf(match.id)}>
                <h3>${match.name}</h3>
                <strong>${match.headline}</strong>
                <span class="aside">${match.players.join(" – ")} · ${when.format(new Date(match.changedAt))}</span>
              </a>
            </li>`,
        )}
      </ul>
    </section>`;
}
