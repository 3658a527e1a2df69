import { useEffect, useMemo, useState } from "preact/hooks";
import { get } from "../../base/api";
import { Problem } from "../../base/parts";
import type { Club, ClubBoard, Session, WallBoard } from "../../base/wire";
import { entitle, language, t } from "../../base/words";
import { useClub, usePolled } from "../../live/use-club";
import { Picture } from "../../paper/picture";
import { Clock } from "../match/clock";
import { ToTheClub, useUsher } from "../match/ushering";
import { Reload } from "./commands";
import { Poster } from "./invitation";
import { RoundButtons } from "./leader";
import { Standings, TieBreaks } from "./standings";
import { latestRound, matchesOf, nameOf, resultOf, summaryOf } from "./wording";

/** As many as the server sends at once. More boards, or more lines of the table, take turns. */
const BOARDS_AT_ONCE = 20;
const LINES_AT_ONCE = 20;
const TURN_MS = 12_000;

/** The screen for a projector. */
export function WallScreen({ id, session }: { id: string; session: Session }) {
  const { club, failure, reload } = useClub(id);
  const turn = useTurn();
  useUsher(club?.leading ? undefined : club);
  useEffect(() => entitle(club?.name ?? ""), [club?.name, session]);
  if (!club) return <Problem text={failure} />;
  const begun = club.rounds.length > 0;
  const firstLine = startOf(turn, club.standings.length, LINES_AT_ONCE);
  const lines = { ...club, standings: club.standings.slice(firstLine, firstLine + LINES_AT_ONCE) };
  const poster = club.leading && !club.over && <Poster id={id} session={session} revision={club.revision} />;

  return (
    <Reload.Provider value={reload}>
      <div class={`wall ${begun ? "" : "gathering"} ${club.over ? "over" : ""}`}>
        <header>
          <h1>{club.name}</h1>
          <p role="status">{club.paused && !club.betweenRounds ? t("club.paused") : summaryOf(club)}</p>
          <div class="buttons">
            {club.leading && !club.over && <RoundButtons club={club} />}
            <ToTheClub clubId={id} />
          </div>
          <Problem text={failure} />
        </header>
        {!begun && poster}
        {begun && !club.over && <Boards club={club} turn={turn} />}
        <aside class="column">
          <section class="paper">
            {begun ? <Standings club={lines} brief={!club.over} /> : <Arrivals club={club} />}
            {club.over && <TieBreaks club={club} />}
          </section>
          {begun && poster}
        </aside>
      </div>
    </Reload.Provider>
  );
}

function useTurn() {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((last) => last + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  return turn;
}

const startOf = (turn: number, total: number, atOnce: number) => (turn % (Math.ceil(total / atOnce) || 1)) * atOnce;

function Arrivals({ club }: { club: Club }) {
  const here = club.members.filter((member) => !member.withdrawn);
  return (
    <>
      <h2>{t("club.members", here.length)}</h2>
      <ul class="arrivals">
        {here.map(({ id, name }) => (
          <li key={id}>{name}</li>
        ))}
      </ul>
    </>
  );
}

function Boards({ club, turn }: { club: Club; turn: number }) {
  const all = matchesOf(latestRound(club));
  const skip = startOf(turn, all.length, BOARDS_AT_ONCE);
  const { value: views = [] } = usePolled<WallBoard[]>(
    (_, signal) => get("/api/clubs/{id}/wall", { path: { id: club.id }, query: { skip }, signal }),
    [club.id, club.rounds.length, skip, language()],
  );
  const boards = all.slice(skip, skip + BOARDS_AT_ONCE);
  return (
    <ul class="live-boards" style={{ "--columns": Math.ceil(Math.sqrt(Math.min(all.length, BOARDS_AT_ONCE) * 0.8)) }}>
      {boards.map((board) => (
        <LiveBoard
          key={board.match}
          club={club}
          board={board}
          view={views.find(({ match }) => match === board.match)}
        />
      ))}
    </ul>
  );
}

function LiveBoard({ club, board, view }: { club: Club; board: ClubBoard; view?: WallBoard }) {
  const panels = view?.panels ?? [];
  // Drawing by hand is slow, and most boards are as they were a second ago.
  const pictures = useMemo(
    () =>
      panels.map((panel) => (
        <div key={panel.id} class="illustration">
          <Picture panel={panel} whole={panel.type !== "list"} />
        </div>
      )),
    [JSON.stringify(panels)],
  );
  return (
    <li class="paper">
      {board.members.map((member, index) => (
        <span key={member} class={`player ${view?.awaited.includes(index + 1) ? "awaited" : ""}`}>
          <span class="name">{nameOf(club, member)}</span>
          <Clock clocks={view?.clocks ?? null} seat={index + 1} />
        </span>
      ))}
      <div class="pictures">{pictures}</div>
      <p class="aside">{board.result === "playing" ? view?.status.join(" ") : <strong>{resultOf(board)}</strong>}</p>
    </li>
  );
}
