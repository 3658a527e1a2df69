import { useState } from "preact/hooks";
import { get, post } from "../../base/api";
import { Icon } from "../../base/icon";
import { Dialog, Problem } from "../../base/parts";
import { useAction } from "../../base/requests";
import { go, HOME, matchOf } from "../../base/routes";
import { download } from "../../base/take-away";
import type { Screen } from "../../base/wire";
import { t } from "../../base/words";
import { InTray } from "../../inputs/tray";
import { peopleAt } from "../../live/people";
import { passLookOn } from "../../look/look";
import { passTrialOn } from "../variants/work";
import { ToTheClub } from "./ushering";

type TurnButtonsProps = {
  screen: Screen;
  pen: ReturnType<typeof import("../../live/pen").usePen>;
  onPeek: (seat: number) => void;
  onHide: () => void;
};

/** The buttons of a turn that are no game's: a seat's secret answer, hiding one's sheet, and withdrawing a request. */
export function TurnButtons({ screen, pen, onPeek, onHide }: TurnButtonsProps) {
  const asker = peopleAt(screen).find((seat) => seat.number === screen.askedBy);
  const peeking = screen.alone !== null && !screen.prompts.some((prompt) => prompt.secret);
  return (
    <InTray>
      {screen.secretNews.map((seat) => (
        <button type="button" key={seat} onClick={() => onPeek(seat)}>
          <Icon name="eye" />
          <span>{t("match.answer-for", screen.seats[seat - 1].name)}</span>
        </button>
      ))}
      {asker && (
        <button type="button" key="withdraw" disabled={pen.busy} onClick={() => pen.playFor(asker.number, "withdraw")}>
          {t("match.withdraw")}
        </button>
      )}
      {peeking && (
        <button type="button" key="hide" class="primary" onClick={onHide}>
          <Icon name="hidden" />
          <span>{t("match.hide")}</span>
        </button>
      )}
    </InTray>
  );
}

type GiveUpProps = {
  screen: Screen;
  busy: boolean;
  onMove: (seat: number, move: string) => void;
};

/** The ways to end a match before its time. */
export function GiveUp({ screen, busy, onMove }: GiveUpProps) {
  const [asking, setAsking] = useState("");
  const people = peopleAt(screen).filter((seat) => seat.playing);
  const { mayAbandon } = screen;
  const yes = (seat: number, label: string) => {
    const play = () => {
      setAsking("");
      onMove(seat, asking);
    };
    return (
      <button type="button" disabled={busy} onClick={play}>
        {label}
      </button>
    );
  };
  return (
    <>
      {people.length > 0 && (
        <button type="button" onClick={() => setAsking("resign")}>
          {t("match.resign")}
        </button>
      )}
      {mayAbandon && (
        <button type="button" onClick={() => setAsking("abandon")}>
          {t("match.abandon")}
        </button>
      )}
      {asking && (
        <Dialog title={t(`match.${asking}`)} onClose={() => setAsking("")}>
          <p>{t(`match.${asking}-sure`)}</p>
          <div class="buttons">
            {asking === "resign"
              ? people.map((seat) => yes(seat.number, t("match.resigns", seat.name)))
              : mayAbandon && yes(mayAbandon, t("match.abandons"))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function DownloadRecord({ matchId }: { matchId: string }) {
  const { busy, failure, run } = useAction();
  const record = async () =>
    download(`arkush-${matchId}.txt`, await get("/api/matches/{id}/record", { path: { id: matchId } }));
  return (
    <>
      <button type="button" disabled={busy} onClick={() => run(record)}>
        {t("match.record")}
      </button>
      <Problem text={failure} />
    </>
  );
}

export function AfterTheEnd({ screen, onStepping }: { screen: Screen; onStepping: () => void }) {
  const { busy, failure, run } = useAction();
  const again = async () => {
    const rematch = await post("/api/matches/{id}/rematches", { path: { id: screen.id } });
    passLookOn(screen.id, rematch.id);
    passTrialOn(screen.id, rematch.id);
    go(matchOf(rematch.id));
  };
  const watching = screen.role === "watcher";
  const part = watching ? "watcher" : "player";
  return (
    <>
      <div class="end-notices">
        <p class="rematch" role="status">
          {screen.rematch && !busy && t(`match.rematch.${part}`)}
        </p>
        <Problem text={failure} />
      </div>
      <InTray>
        {screen.club ? (
          <ToTheClub clubId={screen.club} />
        ) : (
          <a class="button" href={HOME}>
            <Icon name="home" />
            <span>{t("match.home")}</span>
          </a>
        )}
        <button type="button" onClick={onStepping}>
          <Icon name="list" />
          <span>{t("steps.open")}</span>
        </button>
        {!screen.club && (screen.rematch || !watching) && (
          <button type="button" class="primary" disabled={busy} onClick={() => run(again)}>
            <Icon name="again" />
            <span>{t(screen.rematch ? `match.enter-rematch.${part}` : "match.again")}</span>
          </button>
        )}
      </InTray>
    </>
  );
}
