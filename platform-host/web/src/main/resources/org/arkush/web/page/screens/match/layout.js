import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { PinnedProblem, RulesInWords } from "../../base/parts.js";
import { t } from "../../base/words.js";
import { usePen } from "../../live/pen.js";
import { peopleAt } from "../../live/people.js";
import { SceneView } from "../../scene/scene-view.js";
import { FriendButtons } from "../friends/friend-buttons.js";
import { Invitation, ShutOut } from "../friends/invitation.js";
import { GuideButton } from "../guide/guide.js";
import { AfterTheEnd, Resign } from "./match-buttons.js";
import { Seats } from "./seats.js";
import { Steps } from "./steps.js";
import { TurnSign } from "./turn-sign.js";
import { BackToWorkshop, SaveAsVariant } from "./workshop-buttons.js";

/** @import { Session } from "../../base/types.js" */
/** @import { Connection, Reception } from "../../live/connection.js" */
/** @import { Screen } from "../../live/types.js" */

/**
 * Lays a match's screen out: the banner, the paper, and the side with its buttons and history.
 * @param {object} props
 * @param {Screen} props.screen
 * @param {Screen} [props.folding] the screen that a fold under way will open on
 * @param {Reception & {connection: Connection}} props.live
 * @param {string} [props.trouble] what is wrong with the connection
 * @param {Session} props.session
 * @param {boolean} [props.peeking]
 * @param {(seat: number, peeking: boolean) => void} props.onAlone gives a shared screen to one seat
 * @param {() => void} props.onHide gives it back to all
 */
export function MatchLayout({ screen, folding, live, trouble, session, peeking, onAlone, onHide }) {
  const [stepping, setStepping] = useState(false);
  const handOver = folding ? null : screen.handOver;
  const news = folding ? [] : [...screen.history.slice(screen.history.length - screen.news), ...screen.status];
  const pen = usePen(screen, live.connection);
  const people = peopleAt(screen);
  const host = { operator: session.operator, arrivals: live.arrivals };
  const playing = screen.role !== "watcher";
  const inviting = playing && screen.seats.some((seat) => seat.free);
  const paper = stepping
    ? html`<${Steps} matchId=${screen.id} pen=${pen} />`
    : html`<${SceneView} panels=${screen.panels} folded=${folding?.panels} prompts=${folding ? [] : screen.prompts} pen=${pen} shared=${people.length > 1} />`;

  return html`
    <div class="match">
      <header class="paper banner ${screen.over ? "over" : ""}">
        <${TurnSign} screen=${screen} />
        <div class="news" aria-live="polite">
          <h1>
            <span class="aside">${screen.round > 1 ? t("match.round", screen.name, screen.round) : screen.name}</span>
            ${" "}<span class="headline">${folding ? t("match.folding") : screen.headline}</span>
          </h1>
          <p class="latest">${news.join(" ")}</p>
        </div>
        <${Seats} screen=${screen} connected=${live.state === "live"} />
        ${peeking && html`<button type="button" class="primary" onClick=${onHide}>${t("match.hide")}</button>`}
        ${screen.over && !folding && html`<${AfterTheEnd} screen=${screen} stepping=${stepping} onStepping=${setStepping} />`}
      </header>
      ${!screen.over && (playing || session.operator) && html`<${inviting ? Invitation : ShutOut} screen=${screen} host=${host} />`}
      <div class="column">
        ${handOver !== null && html`<${HandOver} screen=${screen} onReady=${() => onAlone(handOver, false)} />`}
        ${(handOver === null || screen.panels.some((panel) => "marks" in panel && panel.marks.length > 0)) && paper}
      </div>
      <aside class="column">
        <div class="buttons">
          <${BackToWorkshop} matchId=${screen.id} />
          <${GuideButton} />
          ${
            screen.mayPeek &&
            people.map(
              (seat) =>
                html`<button type="button" onClick=${() => onAlone(seat.number, true)}>${t("match.peek", seat.name)}</button>`,
            )
          }
          ${!screen.over && html`<${Resign} people=${people.filter((seat) => seat.playing)} busy=${pen.busy} onResign=${pen.playFor} />`}
        </div>
        <${History} lines=${screen.history} />
        <details class="paper">
          <summary>${t("match.rules")}</summary>
          <${RulesInWords} lines=${screen.rules} />
          <${SaveAsVariant} matchId=${screen.id} />
        </details>
        ${playing && html`<${FriendButtons} screen=${screen} host=${host} />`}
      </aside>
    </div>
    <${PinnedProblem} text=${trouble || pen.failure || screen.notice} />`;
}

/** @param {{screen: Screen, onReady: () => void}} props */
function HandOver({ screen, onReady }) {
  const name = screen.seats.find((seat) => seat.number === screen.handOver)?.name ?? "";
  return html`
    <section class="paper hand-over">
      <h2>${t("match.hand-over", name)}</h2>
      <p>${t("match.look-away")}</p>
      <button type="button" class="primary" onClick=${onReady}>${t("match.show-mine", name)}</button>
    </section>`;
}

/** @param {{lines: string[]}} props */
function History({ lines }) {
  return html`
    <section class="paper">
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
