// Carrying all of a person's seats and variants to another device.

import { useEffect, useState } from "preact/hooks";
import { post, remove } from "../../base/api";
import { Dialog, Problem } from "../../base/parts";
import { useAction } from "../../base/requests";
import { HOME, reopenAt } from "../../base/routes";
import { entitle, t } from "../../base/words";
import { type Host, LinkView, useLinking } from "./link";

/** No link is made until it is asked for, since it is a secret. */
export function CarryButton({ host }: { host: Host }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {t("carry.open")}
      </button>
      {open && (
        <Dialog title={t("carry.open")} onClose={() => setOpen(false)}>
          <CarryLink host={host} />
        </Dialog>
      )}
    </>
  );
}

function CarryLink({ host }: { host: Host }) {
  const linking = useLinking(
    () => post("/api/transfers"),
    host,
    () => remove("/api/transfers"),
  );
  return (
    <>
      <p>{t("carry.means")}</p>
      <LinkView linking={linking} />
    </>
  );
}

/**
 * Where that link leads. Nothing changes until the button is pressed, so a chat's preview does not use it up.
 * `id` is the link's code.
 */
export function CarryScreen({ id: code }: { id: string }) {
  const { busy, failure, run } = useAction();
  useEffect(() => entitle(t("carry.title")), []);
  const take = () => run(() => post("/api/transfer-arrivals", { body: { code } }).then(() => reopenAt(HOME)));
  return (
    <section class="join paper margined">
      <h1>{t("carry.title")}</h1>
      <p>{t("carry.arriving")}</p>
      <button type="button" class="primary" disabled={busy} onClick={take}>
        {t("carry.take")}
      </button>
      <Problem text={failure} />
    </section>
  );
}
