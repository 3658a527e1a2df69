import { send } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Dialog, Problem } from "../../base/parts.js";
import { useAction } from "../../base/requests.js";
import { t } from "../../base/words.js";
import { whoAndWhen } from "./match-list.js";

/** @import { SavedMatch } from "../../base/types.js" */

/**
 * Says what deleting this match would do, and asks.
 * @param {{match: SavedMatch, onClose: () => void}} props
 */
export function Deletion({ match, onClose }) {
  const { busy, failure, run } = useAction();
  const erase = () => run(() => send("DELETE", `matches/${match.id}`).then(onClose));

  return html`
    <${Dialog} title=${t("delete.ask")} onClose=${onClose}>
      <p><strong>${match.name}</strong><br /><span class="aside">${whoAndWhen(match)}</span></p>
      <p>${t(match.keptElsewhere ? "delete.shared" : "delete.for-good")}</p>
      ${match.own && match.over && html`<p>${t("delete.score")}</p>`}
      ${match.own && match.shared && match.keptElsewhere && !match.over && html`<p>${t("delete.awaited")}</p>`}
      <${Problem} text=${failure} />
      <div class="buttons">
        <button type="button" class="primary" onClick=${onClose}>${t("delete.keep")}</button>
        <button type="button" class="destructive" disabled=${busy} onClick=${erase}><${Icon} name="bin" />${t("delete.do")}</button>
      </div>
    <//>`;
}
