import { useState } from "preact/hooks";
import { put } from "../../base/api";
import { Dialog } from "../../base/parts";
import { matchOf } from "../../base/routes";
import type { Club, ClubBoard, Decision } from "../../base/wire";
import { t } from "../../base/words";
import { Command } from "./commands";
import { ExtraMinute } from "./leader";
import { nameOf, resultOf } from "./wording";

/** Every round's boards, with the latest first. */
export function Rounds({ club }: { club: Club }) {
  const [chosen, setChosen] = useState<string>();
  const board = club.rounds.flat().find(({ match }) => match && match === chosen);
  const rounds = club.rounds.map((boards, index) => (
    <section key={index}>
      <h2>{t("club.round", index + 1)}</h2>
      <ul class="boards">
        {boards.map((each) => (
          <Board key={each.match ?? each.members[0]} club={club} board={each} onChoose={() => setChosen(each.match)} />
        ))}
      </ul>
    </section>
  ));
  return (
    <div class="paper rounds">
      {rounds.reverse()}
      {board?.match && <Verdict club={club} board={board} match={board.match} onClose={() => setChosen(undefined)} />}
    </div>
  );
}

function Board({ club, board, onChoose }: { club: Club; board: ClubBoard; onChoose: () => void }) {
  const [first, second] = board.members.map((id) => nameOf(club, id));
  const yours = club.you !== null && board.members.includes(club.you);
  const result = `${resultOf(board)}${board.decided ? "*" : ""}`;
  const title = board.decided ? t("club.decided") : undefined;

  function outcome() {
    if (board.match && club.leading && club.latest) {
      return (
        <button type="button" class="quiet" title={title} onClick={onChoose}>
          {result}
        </button>
      );
    }
    return board.match && yours ? (
      <a href={matchOf(board.match)} title={title}>
        {result}
      </a>
    ) : (
      <span title={title}>{result}</span>
    );
  }

  return (
    <li class={yours ? "yours" : ""}>
      <span>{first}</span>
      {outcome()}
      <span>{second}</span>
    </li>
  );
}

type VerdictProps = { club: Club; board: ClubBoard; match: string; onClose: () => void };

function Verdict({ club, board, match, onClose }: VerdictProps) {
  const [first, second] = board.members.map((id) => nameOf(club, id));
  const playing = board.result === "playing";
  const verdicts: [Decision["result"], string][] = [
    ["first-won", t("club.wins", first)],
    ["second-won", t("club.wins", second)],
    ["draw", t("club.draw")],
    ["void", t("club.void")],
  ];
  return (
    <Dialog title={`${first} – ${second}`} onClose={onClose}>
      <div class="buttons">
        <a class="button" href={matchOf(match)}>
          {t("club.watch")}
        </a>
        {playing &&
          club.timed &&
          board.members
            .filter((member) => member > 0)
            .map((member) => (
              <ExtraMinute
                key={member}
                club={club}
                member={member}
                label={t("club.minute-for", nameOf(club, member))}
              />
            ))}
      </div>
      <p>{playing ? t("club.decide-means") : t("club.overrule-means", resultOf(board))}</p>
      <div class="buttons">
        {verdicts.map(([result, label]) => (
          <Command
            key={result}
            disabled={result === board.result}
            work={() => put("/api/clubs/{id}/results/{match}", { path: { id: club.id, match }, body: { result } })}
            onDone={onClose}
          >
            {label}
          </Command>
        ))}
      </div>
    </Dialog>
  );
}
