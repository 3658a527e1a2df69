import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { inked } from "../../base/people.js";
import { t } from "../../base/words.js";

/** @typedef {{name: string, colour: string | null, computer: boolean}} Rival */
/** @typedef {{wins: number, losses: number, draws: number}} Score as `one` sees it */
/** @typedef {{one: Rival, other: Rival, score: Score, games: {id: string, name: string, score: Score}[]}} Rivalry */

/**
 * The wins of two against each other, in all and in each game.
 * @param {{rivalry: Rivalry}} props
 */
export function RivalryCard({ rivalry: { one, other, score, games } }) {
  /** @type {(title: string, score: Score, kind?: string) => unknown} */
  const row = (title, { wins, losses, draws }, kind) => html`
    <tr class=${kind}>
      <td style=${inked(one.colour)}>${wins}</td>
      <th scope="row">${title}${draws > 0 && html`<span class="aside">${t("scores.draws", draws)}</span>`}</th>
      <td style=${inked(other.colour)}>${losses}</td>
    </tr>`;

  return html`
    <li class="paper">
      <table>
        <thead>
          <tr>
            <${Heading} rival=${one} leads=${score.wins > score.losses} />
            <td></td>
            <${Heading} rival=${other} leads=${score.losses > score.wins} />
          </tr>
        </thead>
        <tbody>
          ${row(games.length === 1 ? games[0].name : t("scores.in-all"), score, "total")}
          ${games.length > 1 && games.map((game) => row(game.name, game.score))}
        </tbody>
      </table>
    </li>`;
}

/** @param {{rival: Rival, leads: boolean}} props */
function Heading({ rival, leads }) {
  const usual = rival.computer ? "robot" : "person";
  return html`<th scope="col" style=${inked(rival.colour)}><${Icon} name=${leads ? "cup" : usual} /><bdi>${rival.name}</bdi></th>`;
}
