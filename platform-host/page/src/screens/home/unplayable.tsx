import { useState } from "preact/hooks";
import { remove } from "../../base/api";
import { Dialog, Problem } from "../../base/parts";
import { useAction } from "../../base/requests";
import type { UnplayableVariant } from "../../base/wire";
import { t } from "../../base/words";

/** A guest's variants that cannot be played just now. They are kept, and count towards the limit, until deleted. */
export function Unplayable({ variants }: { variants: UnplayableVariant[] }) {
  const [deleted, setDeleted] = useState<string[]>([]);
  const [asked, setAsked] = useState<UnplayableVariant | null>(null);
  const { busy, failure, run } = useAction();
  const left = variants.filter(({ id }) => !deleted.includes(id));
  const discard = async (id: string) => {
    await remove("/api/guest-variants/{id}", { path: { id } });
    setDeleted([...deleted, id]);
    setAsked(null);
  };

  if (left.length === 0) return null;
  return (
    <section class="paper left-out">
      <h2>{t("home.unplayable")}</h2>
      <ul>
        {left.map((variant) => (
          <li key={variant.id}>
            <strong>{variant.name}</strong> {variant.reason}
            <button type="button" class="quiet" onClick={() => setAsked(variant)}>
              {t("variant.delete")}
            </button>
          </li>
        ))}
      </ul>
      {asked && (
        <Dialog title={t("variant.delete")} onClose={() => setAsked(null)}>
          <p>{t("variant.delete-for-good", asked.name)}</p>
          <button type="button" class="primary" disabled={busy} onClick={() => run(() => discard(asked.id))}>
            {t("variant.delete-yes")}
          </button>
          <Problem text={failure} />
        </Dialog>
      )}
    </section>
  );
}
