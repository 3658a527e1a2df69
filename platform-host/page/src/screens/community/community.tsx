import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { post, remove } from "../../base/api";
import { Dialog, Problem } from "../../base/parts";
import { moderates } from "../../base/session";
import type { Link, Session } from "../../base/wire";
import { entitle, t } from "../../base/words";
import { type Host, LinkView, useLinking } from "../friends/link";
import { AboutForm } from "./about-form";
import { Members } from "./members";

/** Where moderators look after the people on a server, and the operator after the server too. */
export function CommunityScreen({ session, onSessionChange }: { session: Session; onSessionChange: () => void }) {
  useEffect(() => entitle(t("community.title")), [session]);
  if (!moderates(session)) return <Problem text={t("community.not-yours")} />;

  const host = { operator: session.operator, arrivals: 0 };
  return (
    <div class="join column community">
      <h1>{t("community.title")}</h1>
      {session.operator && <AboutForm about={session.server} onSaved={onSessionChange} />}
      <section class="paper">
        <h2>{t("community.people")}</h2>
        <div class="buttons">
          <LinkButton title={t("community.join-link")}>
            <JoinLink host={host} membersOnly={session.server.membersOnly} />
          </LinkButton>
          {session.operator && (
            <LinkButton title={t("community.moderator-link")}>
              <ModeratorsLink host={host} />
            </LinkButton>
          )}
        </div>
        <Members operator={session.operator} />
      </section>
    </div>
  );
}

/** No link is made until it is asked for, since it is a secret. */
function LinkButton({ title, children }: { title: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {title}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

function JoinLink({ host, membersOnly }: { host: Host; membersOnly: boolean }) {
  const route = "/api/community/join-link";
  const linking = useLinking(
    () => post(route),
    host,
    () => remove(route),
  );
  const { link } = linking;
  return (
    <>
      <p>{t("community.join-link-means")}</p>
      <LinkView linking={linking} />
      {membersOnly && link && (
        <details>
          <summary>{t("community.follow")}</summary>
          <code class="address">{`arkush plugins source add ${indexAddress(link)}`}</code>
        </details>
      )}
    </>
  );
}

/** Another launcher has no token, and so gives the join code as its password. */
function indexAddress({ url, code }: Link) {
  return Object.assign(new URL("/index.json", url), { username: "member", password: code }).href;
}

function ModeratorsLink({ host }: { host: Host }) {
  const route = "/api/community/moderator-links";
  const linking = useLinking(
    () => post(route),
    host,
    () => remove(route),
  );
  return (
    <>
      <p>{t("community.moderator-link-means")}</p>
      <LinkView linking={linking} />
    </>
  );
}
