import { useContext, useState } from "preact/hooks";
import { post, put, remove } from "../../base/api";
import { Icon } from "../../base/icon";
import { Dialog } from "../../base/parts";
import { CLUBS, goForGood, wallOf } from "../../base/routes";
import type { Club, ClubPlan } from "../../base/wire";
import { t } from "../../base/words";
import { Command, Confirmed, Reload } from "./commands";
import { PlanForm } from "./plan-form";

export function LeaderButtons({ club }: { club: Club }) {
  const path = { id: club.id };
  return (
    <div class="buttons leading">
      {club.over ? <MeetAgain club={club} /> : <RoundButtons club={club} />}
      <a class="button" href={wallOf(club.id)}>
        <Icon name="squares" />
        {t("club.wall")}
      </a>
      {!club.over && club.rounds.length > 0 ? (
        <Confirmed
          key="end"
          label={t("club.end")}
          question={t("club.end-sure")}
          work={() => post("/api/clubs/{id}/ending", { path })}
        />
      ) : (
        <Confirmed
          key="delete"
          label={t("club.delete")}
          question={t("club.delete-sure")}
          work={() => remove("/api/clubs/{id}", { path }).then(() => goForGood(CLUBS))}
        />
      )}
    </div>
  );
}

/** Starts the next round, or minds the clocks of this one. */
export function RoundButtons({ club }: { club: Club }) {
  const path = { id: club.id };
  const number = club.rounds.length + 1;
  if (club.betweenRounds) {
    return (
      <Command
        key={number}
        primary
        disabled={club.members.filter((member) => !member.withdrawn).length < 2}
        work={() => post("/api/clubs/{id}/rounds", { path, body: { number } })}
      >
        <Icon name="play" />
        {t("club.start-round", number)}
      </Command>
    );
  }
  if (!club.timed) return null;
  return (
    <>
      <Command
        primary={club.paused}
        work={() => put("/api/clubs/{id}/pause", { path, body: { paused: !club.paused } })}
      >
        {t(club.paused ? "club.resume" : "club.pause")}
      </Command>
      <ExtraMinute club={club} label={t("club.minute-for-all")} />
    </>
  );
}

/** With no `member`, everybody gets it. The leader may not see the clocks, so it counts what it has given. */
export function ExtraMinute({ club, member, label }: { club: Club; member?: number; label: string }) {
  const [given, setGiven] = useState(0);
  return (
    <Command
      work={() => post("/api/clubs/{id}/extra-time", { path: { id: club.id }, body: { seconds: 60, member } })}
      onDone={() => setGiven(given + 1)}
    >
      {label} <span role="status">{given > 0 && `(+${given})`}</span>
    </Command>
  );
}

function MeetAgain({ club }: { club: Club }) {
  const [open, setOpen] = useState(false);
  const reload = useContext(Reload);
  const meet = (plan: ClubPlan) => post("/api/clubs/{id}/meetings", { path: { id: club.id }, body: plan }).then(reload);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name="again" />
        {t("club.again")}
      </button>
      {open && (
        <Dialog title={t("club.again")} onClose={() => setOpen(false)}>
          <p>{t("club.again-means")}</p>
          <PlanForm last={club} label={t("club.again")} onPlan={meet} />
        </Dialog>
      )}
    </>
  );
}
