import { withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { t } from "../../base/words.js";

/** @import { Card } from "../../base/types.js" */
/** @import { Wishes } from "./families.js" */

const AGES = [3, 4, 5, 6, 7, 8, 9, 10, 12, 14];
const MINUTES = [5, 10, 15, 30, 60];

/** @param {{games: Card[], wishes: Wishes, onChange: (wishes: Wishes) => void}} props */
export function Filters({ games, wishes, onChange }) {
  const fewest = Math.min(...games.map((game) => game.fewestSeats));
  const most = Math.max(...games.map((game) => game.mostSeats));
  const players = Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);

  /** @type {(wish: keyof Wishes, choices: number[], say: (choice: number) => string) => unknown} */
  const filter = (wish, choices, say) => html`
    <label class="stacked ${wishes[wish] ? "in-force" : ""}">
      <span>${t(`filter.${wish}`)}</span>
      <select value=${wishes[wish] ?? ""} onChange=${withValue((value) => onChange({ ...wishes, [wish]: Number(value) || undefined }))}>
        <option value="">${t("filter.any")}</option>
        ${choices.map((choice) => html`<option value=${choice}>${say(choice)}</option>`)}
      </select>
    </label>`;

  return html`
    <div class="filters" role="group" aria-label=${t("filter.title")}>
      ${filter("players", players, String)}
      ${filter("age", AGES, String)}
      ${filter("minutes", MINUTES, (minutes) => t("filter.up-to", minutes))}
    </div>`;
}
