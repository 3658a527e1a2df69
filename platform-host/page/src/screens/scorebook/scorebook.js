import { useEffect, useState } from "preact/hooks";
import { get } from "../../base/api.js";
import { withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { Problem } from "../../base/parts.js";
import { useLoaded } from "../../base/requests.js";
import { entitle, language, t } from "../../base/words.js";
import { Bests } from "./bests.js";
import { RivalryCard } from "./rivalry.js";

/** @import { Session } from "../../base/types.js" */
/** @import { Rivalry } from "./rivalry.js" */
/** @typedef {{id: string, name: string}} Choice */

/** @param {{session: Session}} props */
export function ScorebookScreen({ session }) {
  const [game, setGame] = useState("");
  const [month, setMonth] = useState("");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const query = new URLSearchParams({ zone, ...(game && { game }), ...(month && { month }) });
  /** @type {{value?: {titles: Choice[], months: string[], rivalries: Rivalry[], bests: import("./bests.js").Best[]}, failure?: string}} */
  const { value: book, failure } = useLoaded(() => get(`scores?${query}`), [game, month, session]);
  useEffect(() => entitle(t("scores.title")), [session]);
  if (!book) return html`<${Problem} text=${failure} />`;

  const months = book.months.map((id) => ({ id, name: nameOfMonth(id) }));
  return html`
    <div class="scorebook column">
      <section class="paper margined">
        <h1>${t("scores.title")}</h1>
        ${
          book.titles.length > 0 &&
          html`<div class="filters">
            <${Filter} label=${t("scores.game")} all=${t("scores.every-game")} choices=${book.titles} value=${game} onPick=${setGame} />
            <${Filter} label=${t("scores.month")} all=${t("scores.every-month")} choices=${months} value=${month} onPick=${setMonth} />
          </div>`
        }
        <p role="status">${book.rivalries.length + book.bests.length === 0 && t(book.titles.length > 0 ? "scores.none-such" : "scores.none-yet")}</p>
        <${Problem} text=${failure} />
      </section>
      <ul class="rivalries">${book.rivalries.map((rivalry) => html`<${RivalryCard} rivalry=${rivalry} />`)}</ul>
      ${book.bests.length > 0 && html`<${Bests} bests=${book.bests} />`}
      <p class="aside">${t("scores.about")}</p>
    </div>`;
}

/** @param {{label: string, all: string, choices: Choice[], value: string, onPick: (id: string) => void}} props */
function Filter({ label, all, choices, value, onPick }) {
  return html`
    <label class="stacked">
      <span>${label}</span>
      <select value=${value} onChange=${withValue(onPick)}>
        ${[{ id: "", name: all }, ...choices].map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
      </select>
    </label>`;
}

/** @param {string} month such as 2026-03 */
const nameOfMonth = (month) =>
  `${new Date(`${month}-15`).toLocaleDateString(language(), { month: "long" })} ${month.slice(0, 4)}`;
