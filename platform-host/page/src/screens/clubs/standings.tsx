import { get } from "../../base/api";
import { Icon } from "../../base/icon";
import { download } from "../../base/take-away";
import type { Club } from "../../base/wire";
import { t } from "../../base/words";
import { Command } from "./commands";
import { inPoints } from "./wording";

/** The table. `brief` leaves out the tie-breaks. */
export function Standings({ club, brief }: { club: Club; brief?: boolean }) {
  const criteria = brief ? club.criteria.slice(0, 1) : club.criteria;
  const members = new Map(club.members.map((member) => [member.id, member]));
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">
            <abbr title={t("club.column.place")}>{t("club.short.place")}</abbr>
          </th>
          <th scope="col">{t("club.column.name")}</th>
          {criteria.map((criterion) => (
            <th key={criterion} scope="col">
              <abbr title={t(`club.column.${criterion}`)}>{t(`club.short.${criterion}`)}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {club.standings.map(({ member, place, values }) => (
          <tr key={member} class={member === club.you ? "yours" : ""}>
            <td>{place}</td>
            <th scope="row">
              {members.get(member)?.name}
              {members.get(member)?.withdrawn && <span class="aside"> {t("club.withdrawn")}</span>}
            </th>
            {criteria.map((criterion, index) => (
              <td key={criterion}>{inPoints(values[index])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TieBreaks({ club }: { club: Club }) {
  return (
    <div class="aside tie-breaks">
      <p>{t(`club.order.${club.format}`)}</p>
      <dl>
        {club.criteria
          .filter((criterion) => criterion !== "points")
          .map((criterion) => (
            <div key={criterion}>
              <dt>{t(`club.short.${criterion}`)}</dt>
              <dd>{t(`club.means.${criterion}`)}</dd>
            </div>
          ))}
      </dl>
      {club.rounds.flat().some((board) => board.decided) && <p>* {t("club.decided")}</p>}
    </div>
  );
}

export function TakeAway({ club: { id } }: { club: Club }) {
  const path = { id };
  return (
    <div class="buttons">
      <button type="button" onClick={() => print()}>
        <Icon name="printer" />
        {t("club.print")}
      </button>
      <Command work={async () => download(`arkush-club-${id}.csv`, await get("/api/clubs/{id}/table", { path }))}>
        {t("club.csv")}
      </Command>
      <Command work={async () => download(`arkush-club-${id}.zip`, await get("/api/clubs/{id}/records", { path }))}>
        {t("club.records")}
      </Command>
    </div>
  );
}
