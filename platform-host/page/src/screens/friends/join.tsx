import { useEffect, useState } from "preact/hooks";
import { post } from "../../base/api";
import { submitting } from "../../base/events";
import { Icon } from "../../base/icon";
import { chooseName, chosenName } from "../../base/identity";
import { Problem, RulesInWords } from "../../base/parts";
import { useAction, useLoaded } from "../../base/requests";
import { goForGood, HOME, matchOf } from "../../base/routes";
import type { LinkPreview, Session } from "../../base/wire";
import { entitle, t } from "../../base/words";
import { NameField } from "./names";

/**
 * Where a link leads. Nothing changes until a button is pressed, so a chat's preview of it takes no seat.
 * `id` is the link's code.
 */
export function JoinScreen({ id: code, session }: { id: string; session: Session }) {
  const { value: preview, failure } = useLoaded(() => post("/api/link-previews", { body: { code } }), [code, session]);
  useEffect(() => {
    entitle(preview?.name ?? "");
    if (preview?.seated) goForGood(matchOf(preview.id));
  }, [preview]);

  if (preview) return !preview.seated && <Welcome code={code} preview={preview} />;
  return (
    failure && (
      <>
        <Problem text={failure} />
        <a class="button quiet" href={HOME}>
          {t("join.home")}
        </a>
      </>
    )
  );
}

function Welcome({ code, preview }: { code: string; preview: LinkPreview }) {
  const [tooLate, setTooLate] = useState(false);
  const { busy, failure, run } = useAction();
  const { kind, players } = preview;
  const noSeat = preview.over ? "ended" : "full";
  const offer = kind === "invite" && (tooLate || preview.freeSeats === 0) ? noSeat : kind;
  const inviter = offer === "invite" && players.length === 1 && players[0];

  /** @param name to take a seat with */
  const enter = (name?: string) =>
    run(async () => {
      const { id, seats } = await post("/api/admissions", { body: { code, name } });
      if (name !== undefined) chooseName(name);
      if (name !== undefined && seats.length === 0) setTooLate(true);
      else goForGood(matchOf(id));
    });

  return (
    <div class="join column">
      <section class="paper margined">
        <h1>{preview.name}</h1>
        <p class="offer" role="status">
          {inviter ? t("join.invites", inviter) : t(`join.${offer}`)}
        </p>
        {!inviter && !tooLate && players.length > 0 && <p>{t("join.players", players.join(", "))}</p>}
        {offer === "invite" ? (
          <JoinForm busy={busy} onJoin={enter} />
        ) : (
          <button type="button" class="primary" disabled={busy} onClick={() => enter()}>
            {t(offer === "seat" || offer === "return" ? "join.carry-on" : "join.look-on")}
          </button>
        )}
        <Problem text={failure} />
      </section>
      <section class="paper margined">
        <h2>{t("match.rules")}</h2>
        <RulesInWords lines={preview.rules} />
      </section>
    </div>
  );
}

function JoinForm({ busy, onJoin }: { busy: boolean; onJoin: (name: string) => void }) {
  const [name, setName] = useState(chosenName);
  return (
    <form class="one-line" onSubmit={submitting(() => onJoin(name))}>
      <NameField label={t("name.own")} name={name} onName={setName} />
      <button type="submit" class="primary" disabled={busy}>
        <Icon name="play" />
        {t("join.join")}
      </button>
    </form>
  );
}
