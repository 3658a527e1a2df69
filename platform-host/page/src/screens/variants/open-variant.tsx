import { useState } from "preact/hooks";
import { withValue } from "../../base/events";
import { Dialog, FileButton, Problem } from "../../base/parts";
import { useAction } from "../../base/requests";
import { go, setupOf, tryOut } from "../../base/routes";
import type { Session } from "../../base/wire";
import { t } from "../../base/words";
import { inspect, type Opened } from "./saving";
import { VariantReview } from "./variant-review";

export function OpenVariant({ session, onClose }: { session: Session; onClose: () => void }) {
  const [pasted, setPasted] = useState("");
  const [opened, setOpened] = useState<Opened | null>(null);
  const { busy, failure, run } = useAction();

  const open = (file: File) => run(async () => setOpened(await inspect(file, !session.operator)));

  return (
    <Dialog title={t("variant.open")} onClose={onClose}>
      {opened ? (
        <VariantReview opened={opened} onSaved={(id: string) => go(setupOf(id))}>
          <button type="button" onClick={() => tryOut(opened.inspection.draft)}>
            {t("variant.try")}
          </button>
        </VariantReview>
      ) : (
        <>
          <p class="aside">{t("variant.safe")}</p>
          <label class="stacked">
            <span>{t("variant.paste")}</span>
            <textarea rows={4} value={pasted} onInput={withValue(setPasted)} />
          </label>
          <div class="buttons">
            <button
              type="button"
              class="primary"
              disabled={busy || !pasted.trim()}
              onClick={() => open(new File([pasted], ""))}
            >
              {t("variant.read")}
            </button>
            <FileButton onFile={open} />
          </div>
          <Problem text={failure} />
        </>
      )}
    </Dialog>
  );
}
