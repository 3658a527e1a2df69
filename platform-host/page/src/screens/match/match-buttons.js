import { useState } from "preact/hooks";
import { post, send } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Dialog, Problem } from "../../base/parts.js";
import { useAction } from "../../base/requests.js";
import { go, HOME, matchOf } from "../../base/routes.js";
import { download } from "../../base/take-away.js";
import { t } from "../../base/words.js";
import { InTray } from "../../inputs/tray.js";
import { peopleAt } from "../../live/people.js";

import { passLookOn } from "../../look/look.js";
import { passTrialOn } from "../variants/work.js";

/** @import { Screen } from "../../live/types.js" */

/**
 * The buttons of a turn that are no game's: a seat's secret answer, hiding one's sheet, and withdrawing a request.
 * @param {object} props
 * @param {Screen} props.screen
 * @param {ReturnType<typeof import("../../live/pen.js").usePen>} props.pen
 * @param {(seat: number) => void} props.onPeek
 * @param {() => void} props.onHide
 */
export function TurnButtons({ screen, pen, onPeek, onHide }) {
  const asker = peopleAt(screen).find((seat) => seat.number === screen.askedBy);
  const peeking = screen.alone !== null && !screen.prompts.some((prompt) => prompt.secret);
  return html`
    <${InTray}>
      ${screen.secretNews.map(
        (seat) =>
          html`<button type="button" key=${seat} onClick=${() => onPeek(seat)}><${Icon} name="eye" /><span>${t("match.answer-for", screen.seats[seat - 1].name)}</span></button>`,
      )}
      ${asker && html`<button type="button" key="withdraw" disabled=${pen.busy} onClick=${() => pen.playFor(asker.number, "withdraw")}>${t("match.withdraw")}</button>`}
      ${peeking && html`<button type="button" key="hide" class="primary" onClick=${onHide}><${Icon} name="hidden" /><span>${t("match.hide")}</span></button>`}
    <//>`;
}

/**
 * The ways to end a match before its time.
 * @param {{screen: Screen, busy: boolean, onMove: (seat: number, move: string) => void}} props
 */
export function GiveUp({ screen, busy, onMove }) {
  const [asking, setAsking] = useState("");
  const people = peopleAt(screen).filter((seat) => seat.playing);
  const { mayAbandon } = screen;
  /** @type {(seat: number, label: string) => unknown} */
  const yes = (seat, label) => {
    const play = () => {
      setAsking("");
      onMove(seat, asking);
    };
    return html`<button type="button" disabled=${busy} onClick=${play}>${label}</button>`;
  };
  return html`
    ${people.length > 0 && html`<button type="button" onClick=${() => setAsking("resign")}>${t("match.resign")}</button>`}
    ${mayAbandon && html`<button type="button" onClick=${() => setAsking("abandon")}>${t("match.abandon")}</button>`}
    ${
      asking &&
      html`<${Dialog} title=${t(`match.${asking}`)} onClose=${() => setAsking("")}>
        <p>${t(`match.${asking}-sure`)}</p>
        <div class="buttons">
          ${asking === "resign" ? people.map((seat) => yes(seat.number, t("match.resigns", seat.name))) : mayAbandon && yes(mayAbandon, t("match.abandons"))}
        </div>
      <//>`
    }`;
}

/** @param {{matchId: string}} props */
export function DownloadRecord({ matchId }) {
  const { busy, failure, run } = useAction();
  const record = async () =>
    download(`arkush-${matchId}.txt`, await (await send("GET", `matches/${matchId}/record`)).text());
  return html`
    <button type="button" disabled=${busy} onClick=${() => run(record)}>${t("match.record")}</button>
    <${Problem} text=${failure} />`;
}

/** @param {{screen: Screen, onStepping: () => void}} props */
export function AfterTheEnd({ screen, onStepping }) {
  const { busy, failure, run } = useAction();
  const again = async () => {
    const rematch = await post(`matches/${screen.id}/rematches`);
    passLookOn(screen.id, rematch.id);
    passTrialOn(screen.id, rematch.id);
    go(matchOf(rematch.id));
  };
  const watching = screen.role === "watcher";
  const part = watching ? "watcher" : "player";
  return html`
    <div class="afterword">
      <p class="rematch" role="status">${screen.rematch && !busy && t(`match.rematch.${part}`)}</p>
      <${Problem} text=${failure} />
    </div>
    <${InTray}>
      <a class="button" href=${HOME}><${Icon} name="home" /><span>${t("match.home")}</span></a>
      <button type="button" onClick=${onStepping}><${Icon} name="list" /><span>${t("steps.open")}</span></button>
      ${
        (screen.rematch || !watching) &&
        html`<button type="button" class="primary" disabled=${busy} onClick=${() => run(again)}><${Icon} name="again" /><span>${t(screen.rematch ? `match.enter-rematch.${part}` : "match.again")}</span></button>`
      }
    <//>`;
}
