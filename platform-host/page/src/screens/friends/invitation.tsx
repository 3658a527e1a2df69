import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { get } from "../../base/api";
import { Icon } from "../../base/icon";
import { ROOMY, useMedia } from "../../base/media";
import { Dialog, Problem } from "../../base/parts";
import { recall, remember } from "../../base/storage";
import type { Screen } from "../../base/wire";
import { t } from "../../base/words";
import { isElsewhere } from "../../live/people";
import { type Host, LinkView, NetworkOffer, useLink, useLinking } from "./link";
import { Names } from "./names";

/** Lies beside the paper while a seat is free. On a phone it opens by itself only for whoever started the match. */
export function Invitation({ screen, host }: { screen: Screen; host: Host }) {
  const linking = useLink(screen, "invite", host);
  return (
    <Note title={t("invite.title")} once={screen.role === "host" ? `invited ${screen.id}` : undefined}>
      <Names screen={screen} introduce />
      <p>{t(screen.seats.some((seat) => seat.here) ? "invite.how" : "invite.how-to-watch")}</p>
      <LinkView linking={linking} />
    </Note>
  );
}

/** A restart closes the server to the network, which may be why a friend is away. */
export function ShutOut({ screen, host }: { screen: Screen; host: Host }) {
  const away = screen.seats.some((seat) => isElsewhere(seat) && seat.playing && !seat.present);
  return away && <Reopening title={t("invite.away")} host={host} inline={false} />;
}

export function Reopening({ title, host, inline = true }: { title: string; host: Host; inline?: boolean }) {
  const linking = useLinking(() => get("/api/network"), host);
  if (linking.link?.reach !== "machine") return null;
  return (
    <Note title={title} inline={inline}>
      <p>{t("invite.shut-out")}</p>
      <NetworkOffer linking={linking} />
      <Problem text={linking.failure} />
    </Note>
  );
}

type NoteProps = {
  title: string;
  once?: string;
  inline?: boolean;
  children: ComponentChildren;
};

/**
 * A note that never pushes the paper aside: with no room for it, it is a button that opens it.
 * `once` names a note that opens by itself until it has been closed.
 */
function Note({ title, once, inline, children }: NoteProps) {
  const [open, setOpen] = useState(once !== undefined && !recall(once));
  const close = () => {
    if (once) remember(once, "closed");
    setOpen(false);
  };
  if (useMedia(ROOMY) || inline)
    return (
      <section class="paper invitation">
        <h2>{title}</h2>
        {children}
      </section>
    );
  return (
    <>
      <button type="button" class="folded-note" onClick={() => setOpen(true)}>
        <Icon name="letter" />
        {title}
      </button>
      {open && (
        <Dialog title={title} onClose={close}>
          <div class="invitation">{children}</div>
        </Dialog>
      )}
    </>
  );
}
