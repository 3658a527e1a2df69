import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Problem } from "../../base/parts.js";
import { Whose } from "../../base/unsent.js";
import { t } from "../../base/words.js";
import { Hint } from "../../inputs/hint.js";
import { InTray, WithTray } from "../../inputs/tray.js";
import { usePen, whoseWork } from "../../live/pen.js";
import { colourOf, seatInTurn } from "../../live/people.js";
import { SceneView } from "../../scene/scene-view.js";
import { Invitation, ShutOut } from "../friends/invitation.js";
import { Banner, nameOf } from "./banner.js";
import { useFreshMarks } from "./fresh-marks.js";
import { HandOver } from "./hand-over.js";
import { useHinting } from "./hinting.js";
import { AfterTheEnd } from "./match-buttons.js";
import { News } from "./news.js";
import { Rest } from "./rest.js";
import { Seats } from "./seats.js";
import { Steps } from "./steps.js";

/** @import { Session } from "../../base/types.js" */
/** @import { Connection, Reception } from "../../live/connection.js" */
/** @import { Screen } from "../../live/types.js" */

/**
 * Fills the window with a match. Each part has its own place in the stylesheet's grid, so nothing scrolls or jumps.
 * @param {object} props
 * @param {Screen} props.screen
 * @param {Screen} [props.folding] the screen that a fold under way will open on
 * @param {Reception & {connection: Connection}} props.live
 * @param {string} [props.trouble] what is wrong with the connection
 * @param {Session} props.session
 * @param {import("preact").ComponentChildren} props.preferences
 * @param {boolean} [props.peeking]
 * @param {(seat: number, peeking: boolean) => void} props.onAlone gives a shared screen to one seat
 * @param {() => void} props.onHide gives it back to all
 */
export function MatchLayout({ screen, folding, live, trouble, session, preferences, peeking, onAlone, onHide }) {
  const [stepping, setStepping] = useState(false);
  const [menu, setMenu] = useState(false);
  const pen = usePen(screen, live.connection);
  const hinting = useHinting(screen);
  const panels = useFreshMarks(screen);
  const host = { operator: session.operator, arrivals: live.arrivals };
  const playing = screen.role !== "watcher";
  const inviting = playing && screen.seats.some((seat) => seat.free);
  const handOver = folding ? null : screen.handOver;
  const faceDown = handOver !== null && !panels.some((panel) => "marks" in panel && panel.marks.length > 0);
  const recent = folding
    ? []
    : screen.history.filter(
        (_, line) => line >= screen.history.length - screen.recent && !screen.inPassing.includes(line),
      );

  const play = html`
    <${News} lines=${recent} status=${folding ? [] : screen.status} title=${nameOf(screen)} />
    ${!faceDown && html`<${SceneView} panels=${panels} folded=${folding?.panels} prompts=${folding ? [] : screen.prompts} pen=${pen} />`}
    ${handOver !== null && html`<${HandOver} key=${handOver} screen=${screen} faceDown=${faceDown} onReady=${() => onAlone(handOver, false)} />`}
    ${peeking && html`<${InTray}><button type="button" class="primary" onClick=${onHide}><${Icon} name="hidden" /><span>${t("match.hide")}</span></button><//>`}
    ${screen.over && !folding && html`<${AfterTheEnd} screen=${screen} onStepping=${() => setStepping(true)} />`}`;

  return html`
    <${Whose.Provider} value=${whoseWork(screen, screen.actor)}><${Hint.Provider} value=${hinting.hint}>
      <div class="match" style=${inksOf(screen)}>
        <${Banner} screen=${screen} folding=${folding !== undefined} pen=${pen} hinting=${hinting} onMenu=${() => setMenu(true)} />
        <${Seats} screen=${screen} connected=${live.state === "live"} />
        <${WithTray}>${stepping ? html`<${Steps} matchId=${screen.id} pen=${pen} onClose=${() => setStepping(false)} />` : play}<//>
        ${!screen.over && (playing || session.operator) && html`<${inviting ? Invitation : ShutOut} screen=${screen} host=${host} />`}
        <${Rest} screen=${screen} pen=${pen} host=${host} preferences=${preferences} open=${menu} onClose=${() => setMenu(false)}
          onPeek=${(/** @type {number} */ seat) => onAlone(seat, true)} />
        <div class="notices">
          ${pen.busy && html`<p class="sending" role="status"><${Icon} name="waiting" /> ${t(live.state === "live" ? "match.sending" : "match.unsent")}</p>`}
          <${Problem} text=${trouble || pen.failure || hinting.failure || screen.notice} />
        </div>
      </div>
    <//><//>`;
}

/**
 * Each person's marks are drawn in their own colour.
 * @param {Screen} screen
 */
function inksOf(screen) {
  const chosen = screen.seats.filter((seat) => seat.colour).map((seat) => [`--ink-${seat.ink}`, colourOf(seat)]);
  return {
    ...Object.fromEntries(chosen),
    "--in-turn": colourOf(seatInTurn(screen) ?? screen.seats.find((seat) => seat.winner)),
  };
}
