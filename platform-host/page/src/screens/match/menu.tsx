import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../base/icon";
import { ROOMY, useMedia } from "../../base/media";
import { RulesInWords } from "../../base/parts";
import { HOME } from "../../base/routes";
import type { Screen } from "../../base/wire";
import { t } from "../../base/words";
import { isElsewhere, peopleAt } from "../../live/people";
import { Legend } from "../../paper/grid/legend";
import { PushSwitch } from "../../reach/push-switch";
import { FriendButtons } from "../friends/friend-buttons";
import type { Host } from "../friends/link";
import { GuideButton } from "../guide/guide";
import { nameOf } from "./banner";
import { DownloadRecord, GiveUp } from "./match-buttons";
import { Sentence } from "./sentence";
import { ToTheClub } from "./ushering";
import { BackToWorkshop, SaveAsVariant } from "./workshop-buttons";

type MatchMenuProps = {
  screen: Screen;
  pen: ReturnType<typeof import("../../live/pen").usePen>;
  host: Host;
  preferences: ComponentChildren;
  open: boolean;
  onClose: () => void;
  onPeek: (seat: number) => void;
};

/** All that a turn does not need: beside the paper where there is room, and else behind the menu button. */
export function MatchMenu({ screen, pen, host, preferences, open, onClose, onPeek }: MatchMenuProps) {
  const roomy = useMedia(ROOMY);
  const menu = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => (open ? menu.current?.showModal() : menu.current?.close()), [open, roomy]);
  const closeAndPlay = (seat: number, move: string) => {
    onClose();
    pen.playFor(seat, move);
  };

  const contents = (
    <>
      <div class="buttons">
        {!roomy && (
          <a class="button" href={HOME}>
            <Icon name="home" />
            {t("match.home")}
          </a>
        )}
        {screen.club && !screen.over && <ToTheClub clubId={screen.club} />}
        <BackToWorkshop matchId={screen.id} />
        <GuideButton matchId={screen.id} />
        {screen.mayPeek &&
          peopleAt(screen).map((seat) => (
            <button type="button" onClick={() => onPeek(seat.number)}>
              <Icon name="eye" />
              {t("match.peek", seat.name)}
            </button>
          ))}
        {screen.over ? (
          <DownloadRecord matchId={screen.id} />
        ) : (
          <GiveUp screen={screen} busy={pen.busy} onMove={closeAndPlay} />
        )}
      </div>
      {screen.role !== "watcher" && screen.seats.some(isElsewhere) && <PushSwitch />}
      <History lines={screen.history} />
      <Legend panels={screen.panels.filter((panel) => panel.type === "grid")} />
      <details>
        <summary>{t("match.rules")}</summary>
        <RulesInWords lines={screen.rules} />
        <SaveAsVariant matchId={screen.id} />
      </details>
      {screen.role !== "watcher" && <FriendButtons screen={screen} host={host} />}
    </>
  );

  if (roomy) return <aside class="paper match-menu">{contents}</aside>;
  return (
    <dialog class="paper match-menu" ref={menu} onClose={onClose} aria-label={t("match.menu")}>
      <header>
        <h2>{nameOf(screen)}</h2>
        <button type="button" class="quiet" onClick={onClose}>
          {t("close")}
        </button>
      </header>
      {contents}
      <div class="buttons">{open && preferences}</div>
    </dialog>
  );
}

function History({ lines }: { lines: string[] }) {
  return (
    <section>
      <h2 id="history">{t("match.history")}</h2>
      {lines.length === 0 ? (
        <p class="aside">{t("match.no-history")}</p>
      ) : (
        <ol class="history" reversed tabIndex={0} aria-labelledby="history">
          {lines
            .map((line, index) => (
              <li key={index}>
                <Sentence text={line} />
              </li>
            ))
            .reverse()}
        </ol>
      )}
    </section>
  );
}
