import { html } from "../../base/html.js";
import { Dialog } from "../../base/parts.js";
import { t } from "../../base/words.js";

/**
 * Asks before a move that would end the match against its maker.
 * @param {import("../../live/pen.js").Warning} props
 */
export function EndWarning({ text, answer }) {
  return html`
    <${Dialog} title=${t("match.end")} onClose=${() => answer(false)}>
      <p>${text}</p>
      <div class="buttons">
        <button type="button" class="primary" onClick=${() => answer(false)}>${t("match.play-on")}</button>
        <button type="button" onClick=${() => answer(true)}>${t("match.ends")}</button>
      </div>
    <//>`;
}
