import { useState } from "preact/hooks";
import { withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { Dialog, FileButton, Problem } from "../../base/parts.js";
import { useAction } from "../../base/requests.js";
import { go, setupOf, tryOut } from "../../base/routes.js";
import { t } from "../../base/words.js";
import { inspect, VariantReview } from "./variant-review.js";

/** @import { Session } from "../../base/types.js" */
/** @import { Opened } from "./variant-review.js" */

/** @param {{session: Session, onClose: () => void}} props */
export function OpenVariant({ session, onClose }) {
  const [pasted, setPasted] = useState("");
  const [opened, setOpened] = useState(/** @type {Opened | null} */ (null));
  const { busy, failure, run } = useAction();

  /** @param {File} file */
  const open = (file) => run(async () => setOpened(await inspect(file)));

  return html`
    <${Dialog} title=${t("variant.open")} onClose=${onClose}>
      ${
        opened
          ? html`<${VariantReview} opened=${opened} session=${session} onSaved=${(/** @type {string} */ id) => go(setupOf(id))}>
              <button type="button" onClick=${() => tryOut(opened.inspection.draft)}>${t("variant.try")}</button>
            <//>`
          : html`
            <p class="aside">${t("variant.safe")}</p>
            <label class="stacked">
              <span>${t("variant.paste")}</span>
              <textarea rows="4" value=${pasted} onInput=${withValue(setPasted)} />
            </label>
            <div class="buttons">
              <button type="button" class="primary" disabled=${busy || !pasted.trim()} onClick=${() => open(new File([pasted], ""))}>
                ${t("variant.read")}
              </button>
              <${FileButton} onFile=${open} />
            </div>
            <${Problem} text=${failure} />`
      }
    <//>`;
}
