import { useEffect, useState } from "preact/hooks";
import { post } from "../../base/api";
import { submitting, withValue } from "../../base/events";
import { chooseName, chosenName } from "../../base/identity";
import { Problem } from "../../base/parts";
import { useAction, useLoaded } from "../../base/requests";
import { clubOf, codeOf, go, goForGood, reopenAt } from "../../base/routes";
import type { ClubPreview, Session } from "../../base/wire";
import { entitle, t } from "../../base/words";
import { NameField } from "../friends/names";

/** Where a club's QR code leads. `id` is the code, and without one it is asked for. */
export function CodeScreen({ id: code, session }: { id: string; session: Session }) {
  const { value: club, failure } = useLoaded(
    async () => (code ? post("/api/club-previews", { body: { code } }) : undefined),
    [code, session],
  );
  const inside = club?.joined && !club.returning && session.admitted;
  useEffect(() => {
    entitle(club?.name ?? t("club.join"));
    if (club && inside) goForGood(clubOf(club.id));
  }, [club]);

  if (code && !failure) return club && !inside && <Welcome code={code} club={club} session={session} />;
  return (
    <section class="join paper margined">
      <h1>{t("club.join")}</h1>
      <CodeForm typed={code} />
      <Problem text={failure} />
    </section>
  );
}

export function CodeForm({ typed = "" }: { typed?: string }) {
  const [code, setCode] = useState(typed);
  const { busy, failure, run } = useAction();
  const look = async () => {
    await post("/api/club-previews", { body: { code } });
    if (code === typed) location.reload();
    else go(codeOf(code));
  };
  return (
    <>
      <form class="one-line" onSubmit={submitting(() => run(look))}>
        <label class="stacked">
          <span>{t("club.code")}</span>
          <input
            class="code"
            type="text"
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={code}
            onInput={withValue(setCode)}
          />
        </label>
        <button type="submit" class="primary" disabled={busy}>
          {t("club.next")}
        </button>
      </form>
      <Problem text={failure} />
    </>
  );
}

function Welcome({ code, club, session }: { code: string; club: ClubPreview; session: Session }) {
  const [name, setName] = useState(chosenName);
  const { busy, failure, run } = useAction();
  const join = async () => {
    await post("/api/admissions", { body: { code, name } });
    if (!club.returning) chooseName(name);
    // On a server for members, the code has just made this browser one.
    (session.admitted ? goForGood : reopenAt)(clubOf(club.id));
  };
  return (
    <section class="join paper margined">
      <h1>{club.name}</h1>
      <p class="offer">{club.game}</p>
      <form class="one-line" onSubmit={submitting(() => run(join))}>
        {!club.returning && <NameField label={t("name.own")} name={name} onName={setName} />}
        <button type="submit" class="primary" disabled={busy}>
          {club.returning ? t("club.return-as", club.returning) : t("join.join")}
        </button>
      </form>
      <Problem text={failure} />
    </section>
  );
}
