import { html } from "../../base/html.js";
import { inked } from "../../base/people.js";
import { t } from "../../base/words.js";

/** @typedef {{who: import("./rivalry.js").Rival, name: string, score: number, played: number}} Best */

/**
 * The best scores of those who have played alone.
 * @param {{bests: Best[]}} props
 */
export function Bests({ bests }) {
  return html`
    <section class="paper bests">
      <h2>${t("scores.bests")}</h2>
      <table>
        ${bests.map(
          ({ who, name, score, played }) => html`
            <tr>
              <th scope="row">${name}<span class="aside"><bdi>${who.name}</bdi> · ${t("scores.played", played)}</span></th>
              <td style=${inked(who.colour)}>${score}</td>
            </tr>`,
        )}
      </table>
    </section>`;
}
