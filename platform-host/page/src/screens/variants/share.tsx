import { useState } from "preact/hooks";
import { post } from "../../base/api";
import { Icon } from "../../base/icon";
import { Dialog } from "../../base/parts";
import type { Draft } from "../../base/types";
import type { Card, Session } from "../../base/wire";
import { t } from "../../base/words";
import { LinkView, useLinking } from "../friends/link";
import { alike, untouched } from "./work";

type ShareProps = { base: Card; draft: Draft; playable: boolean; session: Session };

/** Gives a link that holds the whole draft, which needs neither a name nor saving. */
export function ShareButton({ base, draft, playable, session }: ShareProps) {
  const [open, setOpen] = useState(false);
  const keepsName = base.own || alike(draft, untouched(base.id));
  const name = draft.name?.trim() || (keepsName ? base.name : t("variant.unnamed", base.name));
  return (
    <>
      <button type="button" disabled={!playable} onClick={() => setOpen(true)}>
        <Icon name="share" />
        {t("variant.share")}
      </button>
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <VariantLink draft={{ ...draft, name }} session={session} />
        </Dialog>
      )}
    </>
  );
}

function VariantLink({ draft, session }: { draft: Draft; session: Session }) {
  const linking = useLinking(() => post("/api/variant-links", { body: draft }), {
    operator: session.operator,
    arrivals: 0,
  });
  return (
    <div class="variant-link">
      <p>{t(session.server.membersOnly ? "variant.share-means-members" : "variant.share-means")}</p>
      {linking.link?.qr === null && <p class="aside">{t("variant.no-qr")}</p>}
      <LinkView linking={linking} />
    </div>
  );
}
