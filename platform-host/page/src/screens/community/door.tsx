// The ways into a server: its two kinds of link, and what somebody who is kept out sees.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { post } from "../../base/api";
import { submitting, withValue } from "../../base/events";
import { chooseName, chosenName } from "../../base/identity";
import { Problem } from "../../base/parts";
import { useAction } from "../../base/requests";
import { COMMUNITY, codeOf, HOME, reopenAt } from "../../base/routes";
import { moderates } from "../../base/session";
import type { Session } from "../../base/wire";
import { entitle, t } from "../../base/words";
import { NameField } from "../friends/names";

type LinkProps = { id: string; session: Session };

/** `id` is the link's code. Nothing changes until the button is pressed, so a chat's preview does not use it up. */
export function EnterScreen({ id, session }: LinkProps) {
  const inside = session.role === "member" || moderates(session);
  return (
    <Door session={session} says={inside ? "door.inside" : "door.enter"}>
      {inside ? <HomeLink /> : <ArrivalForm code={id} label="door.join" next={HOME} />}
    </Door>
  );
}

export function ModerateScreen({ id, session }: LinkProps) {
  return (
    <Door session={session} says="door.moderate">
      <ArrivalForm code={id} label="door.accept" next={COMMUNITY} />
    </Door>
  );
}

/** Stands in for any other screen. After joining, the visitor gets the one that they came for. */
export function ClosedScreen({ session }: { session: Session }) {
  return (
    <Door session={session} says="door.members-only">
      <ArrivalForm label="door.join" next={location.href} />
      <a class="button quiet" href={codeOf("")}>
        {t("club.have-code")}
      </a>
    </Door>
  );
}

function Door({ session, says, children }: { session: Session; says: string; children: ComponentChildren }) {
  const barred = session.role === "barred";
  useEffect(() => entitle(""), [session]);
  return (
    <section class="join door paper margined">
      <h1>{session.server.name || t("product")}</h1>
      <p>{t(barred ? "door.barred" : says)}</p>
      {!barred && children}
    </section>
  );
}

function HomeLink() {
  return (
    <a class="button quiet" href={HOME}>
      {t("join.home")}
    </a>
  );
}

/** With no `code`, it asks for the link. */
function ArrivalForm({ code, label, next }: { code?: string; label: string; next: string }) {
  const [name, setName] = useState(chosenName);
  const [pasted, setPasted] = useState("");
  const { busy, failure, run } = useAction();
  const arrive = async () => {
    await post("/api/community/arrivals", { body: { code: code ?? pasted, name } });
    chooseName(name);
    reopenAt(next);
  };
  return (
    <form onSubmit={submitting(() => run(arrive))}>
      {code === undefined && (
        <label class="stacked">
          <span>{t("door.paste")}</span>
          <input type="text" required autocomplete="off" value={pasted} onInput={withValue(setPasted)} />
        </label>
      )}
      <NameField label={t("name.own")} name={name} onName={setName} />
      <button type="submit" class="primary" disabled={busy}>
        {t(label)}
      </button>
      <Problem text={failure} />
    </form>
  );
}
