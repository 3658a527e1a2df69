import { Dialog } from "../../base/parts";
import { t } from "../../base/words";
import type { Warning } from "../../live/pen";

/** Asks before a move that would end the match against its maker. */
export function EndWarning({ text, answer }: Warning) {
  return (
    <Dialog title={t("match.end")} onClose={() => answer(false)}>
      <p>{text}</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => answer(false)}>
          {t("match.play-on")}
        </button>
        <button type="button" onClick={() => answer(true)}>
          {t("match.ends")}
        </button>
      </div>
    </Dialog>
  );
}
