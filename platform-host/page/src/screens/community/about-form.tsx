import { useState } from "preact/hooks";
import { put } from "../../base/api";
import { submitting, withValue } from "../../base/events";
import { Problem } from "../../base/parts";
import { useAction } from "../../base/requests";
import type { About } from "../../base/wire";
import { t } from "../../base/words";

/** The server's name and notice, and whether it is for members only. */
export function AboutForm({ about, onSaved }: { about: About; onSaved: () => void }) {
  const [typed, setTyped] = useState(about);
  const [saved, setSaved] = useState<About | null>(null);
  const { busy, failure, run } = useAction();
  const change = (part: Partial<About>) => setTyped((last) => ({ ...last, ...part }));
  const save = async () => {
    await put("/api/community", { body: typed });
    setSaved(typed);
    onSaved();
  };
  return (
    <form class="paper" onSubmit={submitting(() => run(save))}>
      <h2>{t("community.server")}</h2>
      <label class="stacked">
        <span>{t("community.name")}</span>
        <input type="text" maxlength={60} value={typed.name} onInput={withValue((name) => change({ name }))} />
      </label>
      <label class="stacked">
        <span>{t("community.notice")}</span>
        <textarea rows={4} maxlength={1000} value={typed.notice} onInput={withValue((notice) => change({ notice }))} />
      </label>
      <label class="tick">
        <input
          type="checkbox"
          checked={typed.membersOnly}
          onChange={() => change({ membersOnly: !typed.membersOnly })}
        />
        {t("community.members-only")}
      </label>
      <p class="aside">{t("community.members-only-means")}</p>
      <button type="submit" class="primary" disabled={busy}>
        {t("community.save")}
      </button>
      <p class="aside outcome" role="status">
        {saved === typed && t("community.saved")}
      </p>
      <Problem text={failure} />
    </form>
  );
}
