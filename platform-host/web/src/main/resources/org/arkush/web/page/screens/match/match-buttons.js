import { useState } from "preact/hooks";
import { post, send } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Dialog, Problem } from "../../base/parts.js";
import { useAction } from "../../base/requests.js";
import { go, matchOf } from "../../base/routes.js";
import { download } from "../../base/take-away.js";
import { t } from "../../base/words.js";

import { passLookOn } from "../../look/look.js";
import { passTrialOn } from "../variants/work.js";

/** @import { Screen, Seat } from "../../live/types.js" */

/** @param {{people: Seat[], busy: boolean, onResign: (seat: number, move: string) => void}} props */
export function Resign({ people, busy, onResign }) {
  const [asking, setAsking] = useState(false);
  if (people.length === 0) return null;
  /** @param {Seat} seat */
  const resign = (seat) => {
    setAsking(false);
    onResign(seat.number, "resign");
  };
  return html`
    <button type="button" onClick=${() => setAsking(true)}>${t("match.resign")}</button>
    ${
      asking &&
      html`<${Dialog} title=${t("match.resign")} onClose=${() => setAsking(false)}>
        <p>${t("match.resign-sure")}</p>
        <div class="buttons">
          ${people.map((seat) => html`<button type="button" disabled=${busy} onClick=${() => resign(seat)}>${t("match.resigns", seat.name)}</button>`)}
        </div>
      <//>`
    }`;
}

/** @param {{screen: Screen, stepping: boolean, onStepping: (stepping: boolean) => void}} props */
export function AfterTheEnd({ screen, stepping, onStepping }) {
  const { busy, failure, run } = useAction();
  const again = async () => {
    const rematch = await post(`matches/${screen.id}/rematches`);
    passLookOn(screen.id, rematch.id);
    passTrialOn(screen.id, rematch.id);
    go(matchOf(rematch.id));
  };
  const record = async () =>
    download(`arkush-${screen.id}.txt`, await (await send("GET", `matches/${screen.id}/record`)).text());
  const watching = screen.role === "watcher";
  const part = watching ? "watcher" : "player";
  return html`
    <div class="buttons">
      ${
        (screen.rematch || !watching) &&
        html`<button type="button" class="primary" disabled=${busy} onClick=${() => run(again)}><${Icon} name="again" />${t(screen.rematch ? `match.enter-rematch.${part}` : "match.again")}</button>`
      }
      <button type="button" aria-pressed=${stepping} onClick=${() => onStepping(!stepping)}>${t("steps.open")}</button>
      <button type="button" disabled=${busy} onClick=${() => run(record)}>${t("match.record")}</button>
    </div>
    <p class="rematch" role="status">${screen.rematch && !busy && t(`match.rematch.${part}`)}</p>
    <${Problem} text=${failure} />`;
}
