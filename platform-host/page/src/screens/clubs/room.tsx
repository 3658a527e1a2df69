import { useEffect, useState } from "preact/hooks";
import { post } from "../../base/api";
import { Problem } from "../../base/parts";
import { clubOf, matchOf } from "../../base/routes";
import type { Club, Session } from "../../base/wire";
import { entitle, t } from "../../base/words";
import { useClub } from "../../live/use-club";
import { useUsher } from "../match/ushering";
import { Confirmed, Reload } from "./commands";
import { Invitation } from "./invitation";
import { LeaderButtons } from "./leader";
import { Members } from "./members";
import { Rounds } from "./rounds";
import { Standings, TakeAway, TieBreaks } from "./standings";
import { latestRound, nameOf, summaryOf } from "./wording";

/** A club's room: where members wait between matches, and from where the leader runs it. */
export function ClubScreen({ id, session }: { id: string; session: Session }) {
  const { club, failure, reload } = useClub(id);
  useUsher(club);
  useEffect(() => entitle(club?.name ?? ""), [club?.name, session]);
  if (!club) return <Problem text={failure} />;
  const begun = club.rounds.length > 0;
  const boardsFirst = club.leading && !club.betweenRounds;

  return (
    <Reload.Provider value={reload}>
      <div class="club">
        <section class="paper margined heading">
          <h1>{club.name}</h1>
          <p>{summaryOf(club)}</p>
          {club.you !== null && !failure && <YourPart club={club} you={club.you} />}
          {club.leading && club.latest && <LeaderButtons club={club} />}
          <Problem text={failure} />
        </section>
        {boardsFirst && <Rounds club={club} />}
        {begun && (
          <section class="paper">
            <h2>{t(club.over ? "club.final-table" : "club.table")}</h2>
            <Standings club={club} />
            <TieBreaks club={club} />
            <TakeAway club={club} />
          </section>
        )}
        {begun && !boardsFirst && <Rounds club={club} />}
        {club.leading && !club.over && <Joining key={begun} club={club} session={session} />}
        {club.latest && (club.leading || !begun) && <Members club={club} session={session} />}
        {club.leading && club.earlier.length > 0 && <EarlierMeetings ids={club.earlier} />}
      </div>
    </Reload.Provider>
  );
}

function YourPart({ club, you }: { club: Club; you: number }) {
  const away = club.members.some(({ id, withdrawn }) => id === you && withdrawn);
  return (
    <div class="your-part">
      <p class="offer" role="status">
        {t(`club.you.${away ? "withdrawn" : partOf(club, you)}`, nameOf(club, you), placeOf(club, you))}
      </p>
      <div class="buttons">
        {club.yourMatch && (
          <a class="button" href={matchOf(club.yourMatch)}>
            {t("club.to-match")}
          </a>
        )}
        {!away && !club.over && (
          <Confirmed
            label={t("club.leave")}
            question={t("club.leave-sure")}
            work={() => post("/api/clubs/{id}/departure", { path: { id: club.id } })}
          />
        )}
      </div>
    </div>
  );
}

const placeOf = ({ standings }: Club, you: number) => standings.find(({ member }) => member === you)?.place ?? 0;

function partOf(club: Club, you: number) {
  if (club.over) return "placed";
  if (club.yourMatch) return "playing";
  const lost = club.rounds
    .flat()
    .some(({ members, result }) => result === ["second-won", "first-won"][members.indexOf(you)]);
  if (lost && club.format === "knockout") return "out";
  return latestRound(club).some(({ members, result }) => result === "bye" && members[0] === you) ? "bye" : "waiting";
}

/** Once play has begun it is folded away, and is there for a late-comer. */
function Joining({ club, session }: { club: Club; session: Session }) {
  const [open, setOpen] = useState(club.rounds.length === 0);
  return (
    <details class="paper joining" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("club.invite")}</summary>
      {open && <Invitation id={club.id} session={session} />}
    </details>
  );
}

function EarlierMeetings({ ids }: { ids: string[] }) {
  return (
    <section class="paper earlier">
      <h2>{t("club.earlier")}</h2>
      <div class="buttons">
        {ids.map((id, index) => (
          <a key={id} class="button quiet" href={clubOf(id)}>
            {t("club.meeting", index + 1)}
          </a>
        ))}
      </div>
    </section>
  );
}
