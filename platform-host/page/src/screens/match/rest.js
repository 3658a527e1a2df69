import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { RulesInWords } from "../../base/parts.js";
import { ROOMY, useMedia } from "../../base/room.js";
import { HOME } from "../../base/routes.js";
import { t } from "../../base/words.js";
import { peopleAt } from "../../live/people.js";
import { Legend } from "../../paper/grid/legend.js";
import { FriendButtons } from "../friends/friend-buttons.js";
import { GuideButton } from "../guide/guide.js";
import { nameOf } from "./banner.js";
import { DownloadRecord, GiveUp } from "./match-buttons.js";
import { BackToWorkshop, SaveAsVariant } from "./workshop-buttons.js";

/** @import { Screen } from "../../live/types.js" */

/**
 * All that a turn does not need: beside the paper where there is room, and else behind the menu button.
 * @param {object} props
 * @param {Screen} props.screen
 * @param {ReturnType<typeof import("../../live/pen.js").usePen>} props.pen
 * @param {import("../friends/types.js").Host} props.host
 * @param {import("preact").ComponentChildren} props.preferences
 * @param {boolean} props.open
 * @param {() => void} props.onClose
 * @param {(seat: number) => void} props.onPeek
 */
export function Rest({ screen, pen, host, preferences, open, onClose, onPeek }) {
  const roomy = useMedia(ROOMY);
  const menu = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => (open ? menu.current?.showModal() : menu.current?.close()), [open, roomy]);
  /** @type {(seat: number, move: string) => void} */
  const closeAndPlay = (seat, move) => {
    onClose();
    pen.playFor(seat, move);
  };

  const contents = html`
    <div class="buttons">
      ${!roomy && html`<a class="button" href=${HOME}><${Icon} name="home" />${t("match.home")}</a>`}
      <${BackToWorkshop} matchId=${screen.id} />
      <${GuideButton} matchId=${screen.id} />
      ${
        screen.mayPeek &&
        peopleAt(screen).map(
          (seat) =>
            html`<button type="button" onClick=${() => onPeek(seat.number)}><${Icon} name="eye" />${t("match.peek", seat.name)}</button>`,
        )
      }
      ${screen.over ? html`<${DownloadRecord} matchId=${screen.id} />` : html`<${GiveUp} screen=${screen} busy=${pen.busy} onMove=${closeAndPlay} />`}
    </div>
    <${History} lines=${screen.history} />
    <${Legend} panels=${screen.panels.filter((panel) => panel.type === "grid")} />
    <details>
      <summary>${t("match.rules")}</summary>
      <${RulesInWords} lines=${screen.rules} />
      <${SaveAsVariant} matchId=${screen.id} />
    </details>
    ${screen.role !== "watcher" && html`<${FriendButtons} screen=${screen} host=${host} />`}`;

  if (roomy) return html`<aside class="paper rest">${contents}</aside>`;
  return html`
    <dialog class="paper rest" ref=${menu} onClose=${onClose} aria-label=${t("match.menu")}>
      <header>
        <h2>${nameOf(screen)}</h2>
        <button type="button" class="quiet" onClick=${onClose}>${t("close")}</button>
      </header>
      ${contents}
      <div class="buttons">${open && preferences}</div>
    </dialog>`;
}

/** @param {{lines: string[]}} props */
function History({ lines }) {
  return html`
    <section>
      <h2 id="history">${t("match.history")}</h2>
      ${
        lines.length === 0
          ? html`<p class="aside">${t("match.no-history")}</p>`
          : html`<ol class="history" reversed tabindex="0" aria-labelledby="history">
              ${lines.map((line, index) => html`<li key=${index}>${line}</li>`).reverse()}
            </ol>`
      }
    </section>`;
}
