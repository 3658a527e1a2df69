import { useState } from "preact/hooks";
import { get, put } from "../../base/api";
import { withValue } from "../../base/events";
import { Dialog, Problem } from "../../base/parts";
import { useAction, useLoaded, useSettled } from "../../base/requests";
import type { Member } from "../../base/wire";
import { t } from "../../base/words";

const TYPING_PAUSE = 250;
/** The server lists no more at once. */
const MOST_LISTED = 100;

/** The one change that is offered for somebody. `verb` names its messages. */
function changeFor({ role }: Member) {
  if (role === "member") return { verb: "bar", role: "barred" };
  return { verb: role === "barred" ? "let-back" : "unmake", role: "member" };
}

const nameOf = (member: Member) => member.name || t("community.nameless");

/** Everybody who has a role, to be searched by name. */
export function Members({ operator }: { operator: boolean }) {
  const [sought, setSought] = useState("");
  const [changes, setChanges] = useState(0);
  const [chosen, setChosen] = useState<Member | null>(null);
  const name = useSettled(sought, TYPING_PAUSE);
  const { value, failure } = useLoaded(() => get("/api/community/visitors", { query: { name } }), [name, changes]);
  const close = () => {
    setChosen(null);
    setChanges(changes + 1);
  };

  return (
    <>
      <label class="stacked">
        <span>{t("community.find")}</span>
        <input type="search" value={sought} onInput={withValue(setSought)} />
      </label>
      <Problem text={failure} />
      {value?.members.length === 0 && <p class="aside">{t(name ? "community.none-found" : "community.nobody")}</p>}
      <ul class="members">
        {value?.members.map((member) => (
          <li key={member.id}>
            <span>
              {nameOf(member)} <span class="aside">{t(`community.role.${member.role}`)}</span>
            </span>
            {(operator || member.role !== "moderator") && (
              <button type="button" class="quiet" onClick={() => setChosen(member)}>
                {t(`community.${changeFor(member).verb}`)}
              </button>
            )}
          </li>
        ))}
      </ul>
      {value?.members.length === MOST_LISTED && <p class="aside">{t("community.more", MOST_LISTED)}</p>}
      {chosen && <Confirmation member={chosen} onClose={close} />}
    </>
  );
}

function Confirmation({ member, onClose }: { member: Member; onClose: () => void }) {
  const { busy, failure, run } = useAction();
  const { verb, role } = changeFor(member);
  const change = () => put("/api/community/visitors/{id}", { path: { id: member.id }, body: { role } }).then(onClose);
  return (
    <Dialog title={nameOf(member)} onClose={onClose}>
      <p>{t(`community.${verb}-means`)}</p>
      <button type="button" class="primary" disabled={busy} onClick={() => run(change)}>
        {t(`community.${verb}`)}
      </button>
      <Problem text={failure} />
    </Dialog>
  );
}
