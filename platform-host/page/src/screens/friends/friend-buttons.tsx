import { useState } from "preact/hooks";
import { Dialog } from "../../base/parts";
import type { LinkKind, Screen } from "../../base/wire";
import { t } from "../../base/words";
import { isElsewhere, peopleAt } from "../../live/people";
import { Handover } from "./handover";
import { type Host, LinkView, useLink } from "./link";
import { Names } from "./names";
import { LetBackIn } from "./return-link";

function actionsIn(screen: Screen) {
  const mayGive = screen.role === "host" && !screen.over && screen.seats.some(isElsewhere);
  const ofOwnSeat = screen.club ? ["seat"] : ["seat", "name"];
  return ["watch", ...(peopleAt(screen).length > 0 ? ofOwnSeat : []), ...(mayGive ? ["return", "give"] : [])];
}

/** What a player can do at any time. No link is made or shown until it is asked for, since a seat's is a secret. */
export function FriendButtons({ screen, host }: { screen: Screen; host: Host }) {
  const [action, setAction] = useState("");
  return (
    <>
      <div class="friend-buttons">
        {actionsIn(screen).map((each) => (
          <button type="button" class="quiet" onClick={() => setAction(each)}>
            {t(`friends.${each}`)}
          </button>
        ))}
      </div>
      {action && (
        <Dialog title={t(`friends.${action}`)} onClose={() => setAction("")}>
          {action === "name" && <Names screen={screen} />}
          {action === "return" && <LetBackIn screen={screen} host={host} />}
          {action === "give" && <Handover screen={screen} onGiven={() => setAction("")} />}
          {(action === "watch" || action === "seat") && <ExplainedLink screen={screen} kind={action} host={host} />}
        </Dialog>
      )}
    </>
  );
}

function ExplainedLink({ screen, kind, host }: { screen: Screen; kind: LinkKind; host: Host }) {
  const linking = useLink(screen, kind, host);
  return (
    <>
      <p>{t(`friends.${kind}-means`)}</p>
      <LinkView linking={linking} />
    </>
  );
}
