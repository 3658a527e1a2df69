import { Icon } from "../../base/icon";
import { inked } from "../../base/people";
import type { Rival, Rivalry, Score } from "../../base/wire";
import { t } from "../../base/words";

/** The wins of two against each other, in all and in each game. */
export function RivalryCard({ rivalry: { one, other, score, games } }: { rivalry: Rivalry }) {
  const row = (title: string, { wins, losses, draws }: Score, kind?: string) => (
    <tr class={kind}>
      <td style={inked(one.colour)}>{wins}</td>
      <th scope="row">
        {title}
        {draws > 0 && <span class="aside">{t("scores.draws", draws)}</span>}
      </th>
      <td style={inked(other.colour)}>{losses}</td>
    </tr>
  );

  return (
    <li class="paper">
      <table>
        <thead>
          <tr>
            <Heading rival={one} leads={score.wins > score.losses} />
            <td />
            <Heading rival={other} leads={score.losses > score.wins} />
          </tr>
        </thead>
        <tbody>
          {row(games.length === 1 ? games[0].name : t("scores.in-all"), score, "total")}
          {games.length > 1 && games.map((game) => game.score && row(game.name, game.score))}
        </tbody>
      </table>
    </li>
  );
}

function Heading({ rival, leads }: { rival: Rival; leads: boolean }) {
  const usual = rival.computer ? "robot" : "person";
  return (
    <th scope="col" style={inked(rival.colour)}>
      <Icon name={leads ? "cup" : usual} />
      <bdi>{rival.name}</bdi>
    </th>
  );
}
