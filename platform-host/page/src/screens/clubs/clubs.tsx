import { useEffect } from "preact/hooks";
import { get, post } from "../../base/api";
import { Problem } from "../../base/parts";
import { useLoaded } from "../../base/requests";
import { clubOf, go } from "../../base/routes";
import type { Draft } from "../../base/types";
import type { ClubPlan, Session } from "../../base/wire";
import { entitle, t } from "../../base/words";
import { CodeForm } from "./door";
import { PlanForm } from "./plan-form";

/** The ways into a club: by a code, from one's own list, or by founding one. `initial` is a set-up to found it with. */
export function ClubsScreen({ initial, session }: { initial?: Draft; session: Session }) {
  const { value, failure } = useLoaded(() => get("/api/clubs"), [session]);
  useEffect(() => entitle(t("clubs.title")), [session]);
  const found = async (plan: ClubPlan) => go(clubOf((await post("/api/clubs", { body: plan })).id));
  if (!value) return <Problem text={failure} />;

  return (
    <div class="clubs join column">
      <h1>{t("clubs.title")}</h1>
      {!initial && (
        <section class="paper">
          <h2>{t("club.join")}</h2>
          <CodeForm />
        </section>
      )}
      {!initial && value.clubs.length > 0 && (
        <section class="paper">
          <h2>{t("club.yours")}</h2>
          <ul class="members">
            {value.clubs.map(({ id, name, game }) => (
              <li key={id}>
                <a href={clubOf(id)}>{name}</a>
                <span class="aside">{game}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
      <section class="paper">
        <h2>{t("club.lead")}</h2>
        <p>{t("club.lead-means")}</p>
        <PlanForm draft={initial} label={t("club.found")} onPlan={found} />
      </section>
    </div>
  );
}
