import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Problem } from "../../base/parts.js";
import { Drafts, Whose } from "../../base/unsent.js";
import { t } from "../../base/words.js";
import { Hint } from "../../inputs/hint.js";
import { WithTray } from "../../inputs/tray.js";
import { usePen, whoseWork } from "../../live/pen.js";
import { colourOf, seatInTurn } from "../../live/people.js";
import { SceneView } from "../../scene/scene-view.js";
import { Invitation, ShutOut } from "../friends/invitation.js";
import { Banner, nameOf } from "./banner.js";
import { EndWarning } from "./end-warning.js";
import { useFreshMarks } from "./fresh-marks.js";
import { HandOver } from "./hand-over.js";
import { useHinting } from "./hinting.js";
import { AfterTheEnd, TurnButtons } from "./match-buttons.js";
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
 * @param {import("./privacy.js").Privacy} props.privacy
 */
export function MatchLayout({ screen, folding, live, trouble, session, preferences, privacy }) {
  const [stepping, setStepping] = useState(false);
  const [menu, setMenu] = useState(false);
  const [peeker, setPeeker] = useState(/** @type {number | null} */ (null));
  const pen = usePen(screen, live.connection);
  const hinting = useHinting(screen);
  const panels = useFreshMarks(screen);
  const host = { operator: session.operator, arrivals: live.arrivals };
  const playing = screen.role !== "watcher";
  const inviting = playing && screen.seats.some((seat) => seat.free);
  const peeking = peeker !== null && screen.mayPeek;
  const taker = folding ? null : peeking ? peeker : screen.handOver;
  const faceDown = taker !== null && (peeking || !panels.some((panel) => "marks" in panel && panel.marks.length > 0));
  /** @param {number} seat */
  const askToPeek = (seat) => {
    setMenu(false);
    setPeeker(seat);
  };
  const recent = folding
    ? []
    : screen.history.filter(
        (_, line) => line >= screen.history.length - screen.recent && !screen.inPassing.includes(line),
      );

  const play = html`
    <${News} lines=${recent} status=${folding ? [] : statusOf(screen)} title=${nameOf(screen)} />
    ${!faceDown && html`<${SceneView} panels=${panels} folded=${folding?.panels} prompts=${folding ? [] : screen.prompts} pen=${pen} />`}
    ${
      taker === null
        ? !folding && html`<${TurnButtons} screen=${screen} pen=${pen} onPeek=${askToPeek} onHide=${privacy.hide} />`
        : html`<${HandOver} key=${taker} screen=${screen} seat=${taker} faceDown=${faceDown} onReady=${() => privacy.show(taker)}
            onCancel=${peeking ? () => setPeeker(null) : undefined} />`
    }
    ${screen.over && !folding && html`<${AfterTheEnd} screen=${screen} onStepping=${() => setStepping(true)} />`}`;

  return html`
    <${Whose.Provider} value=${whoseWork(screen, screen.actor)}><${Drafts.Provider} value=${screen.drafts}><${Hint.Provider} value=${hinting.hint}>
      <div class="match ${screen.askedBy ? "asking" : ""}" style=${inksOf(screen)}>
        <${Banner} screen=${screen} folding=${folding !== undefined} pen=${pen} hinting=${hinting} onMenu=${() => setMenu(true)} />
        <${Seats} screen=${screen} connected=${live.state === "live"} />
        <${WithTray}>${stepping ? html`<${Steps} matchId=${screen.id} pen=${pen} onClose=${() => setStepping(false)} />` : play}<//>
        ${!screen.over && (playing || session.operator) && html`<${inviting ? Invitation : ShutOut} screen=${screen} host=${host} />`}
        <${Rest} screen=${screen} pen=${pen} host=${host} preferences=${preferences} open=${menu} onClose=${() => setMenu(false)}
          onPeek=${askToPeek} />
        ${pen.warning && html`<${EndWarning} ...${pen.warning} />`}
        <div class="notices">
          ${pen.busy && html`<p class="sending" role="status"><${Icon} name="waiting" /> ${t(live.state === "live" ? "match.sending" : "match.unsent")}</p>`}
          <${Problem} text=${trouble || pen.failure || hinting.failure || screen.notice} />
        </div>
      </div>
    <//><//><//>`;
}

/** @param {Screen} screen */
const statusOf = ({ status, secretNews, seats }) => [
  ...status,
  ...secretNews.map((seat) => t("match.secret-news", seats[seat - 1].name)),
];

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
