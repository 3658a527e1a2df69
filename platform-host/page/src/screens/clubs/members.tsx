import { useState } from "preact/hooks";
import { put, remove } from "../../base/api";
import { submitting } from "../../base/events";
import { Dialog, Problem } from "../../base/parts";
import type { Club, ClubMember, Session } from "../../base/wire";
import { t } from "../../base/words";
import { NameField } from "../friends/names";
import { Command, Confirmed, useCommand } from "./commands";
import { ReturnCode } from "./invitation";

export function Members({ club, session }: { club: Club; session: Session }) {
  const [chosen, setChosen] = useState(0);
  const { members } = club;
  const member = members.find(({ id }) => id === chosen);
  return (
    <section class="paper roster">
      <h2>{t("club.members", members.length)}</h2>
      {members.length < 2 && <p class="aside">{t("club.needs-two")}</p>}
      <ul class="members">
        {members.map(({ id, name, withdrawn }) => (
          <li key={id}>
            <span>
              {name} {withdrawn && <span class="aside">{t("club.withdrawn")}</span>}
            </span>
            {club.leading && (
              <button type="button" class="quiet" aria-label={t("club.change-of", name)} onClick={() => setChosen(id)}>
                {t("club.change")}
              </button>
            )}
          </li>
        ))}
      </ul>
      {member && <MemberDialog club={club} member={member} session={session} onClose={() => setChosen(0)} />}
    </section>
  );
}

type MemberDialogProps = { club: Club; member: ClubMember; session: Session; onClose: () => void };

function MemberDialog({ club, member, session, onClose }: MemberDialogProps) {
  const [name, setName] = useState(member.name);
  const [returning, setReturning] = useState(false);
  const { busy, failure, command } = useCommand(onClose);
  const path = { id: club.id, member: member.id };
  const change = (body: { name?: string; withdrawn?: boolean }) => () =>
    put("/api/clubs/{id}/members/{member}", { path, body });

  return (
    <Dialog title={member.name} onClose={onClose}>
      {returning ? (
        <ReturnCode id={club.id} member={member.id} session={session} />
      ) : (
        <>
          <form class="one-line" onSubmit={submitting(() => command(change({ name })))}>
            <NameField label={t("club.column.name")} name={name} onName={setName} />
            <button type="submit" disabled={busy}>
              {t("club.rename")}
            </button>
          </form>
          <Problem text={failure} />
          {!member.removed && (
            <>
              <p class="aside">{t("club.withdraw-means")}</p>
              <div class="buttons">
                <Command work={change({ withdrawn: !member.withdrawn })} onDone={onClose}>
                  {t(member.withdrawn ? "club.reinstate" : "club.withdraw")}
                </Command>
                <button type="button" onClick={() => setReturning(true)}>
                  {t("club.put-back")}
                </button>
                <Confirmed
                  label={t("club.remove")}
                  question={t("club.remove-sure", member.name)}
                  work={() => remove("/api/clubs/{id}/members/{member}", { path }).then(onClose)}
                />
              </div>
            </>
          )}
        </>
      )}
    </Dialog>
  );
}
