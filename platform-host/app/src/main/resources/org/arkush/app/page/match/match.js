import { useEffect, useState } from "preact/hooks";
import { html } from "../html.js";
import { Problem, RulesInWords } from "../parts.js";
import { SceneView } from "../scene/scene-view.js";
import { entitle, t } from "../words.js";
import { useLiveScreen } from "./live-screen.js";
import { AfterTheEnd, Resign } from "./match-buttons.js";
import { usePen } from "./pen.js";

/** @import { Screen, Session } from "../types.js" */
/** @typedef {{seat: number, peeking: boolean} | null} Privacy */

/**
 * Who has the screen to themselves lives only in this component. So a reload, Back, or leaving the tab always comes
 * back to what everybody may see.
 * @param {{id: string, session: Session}} props
 */
export function MatchScreen({ id, session }) {
  const [privacy, setPrivacy] = useState(/** @type {Privacy} */ (null));
  const { screen, failure, lost } = useLiveScreen(id, privacy?.seat ?? null, session.language);
  const secretWorkDone =
    privacy?.peeking === false && screen !== undefined && !screen.prompts.some((prompt) => prompt.secret);

  useEffect(() => {
    if (secretWorkDone) setPrivacy(null);
  }, [secretWorkDone]);
  useEffect(() => {
    const cover = () => setPrivacy(null);
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  }, []);
  useEffect(() => entitle(screen ? `${screen.headline} · ${screen.name}` : ""), [screen]);

  return html`
    ${screen && !secretWorkDone && html`<${Desk} key=${screen.alone} screen=${screen} peeking=${privacy?.peeking} onPrivacy=${setPrivacy} />`}
    <${Problem} text=${failure} />
    <div class="pinned"><${Problem} text=${lost && t("match.reconnecting")} /></div>`;
}

/** @param {{screen: Screen, peeking?: boolean, onPrivacy: (privacy: Privacy) => void}} props */
function Desk({ screen, peeking, onPrivacy }) {
  const pen = usePen(screen);
  const people = screen.seats.filter((seat) => seat.player === "human");
  const shared = people.length > 1;
  const mayPeek = shared && !screen.over && screen.alone === null && screen.handOver === null;

  return html`
    <div class="match">
      <header class="paper banner ${screen.over ? "over" : ""}">
        <div aria-live="polite">
          <h1><span class="aside">${screen.name}</span> <span class="headline">${screen.headline}</span></h1>
          <p class="latest">${[screen.history.at(-1), ...screen.status].join(" ")}</p>
        </div>
        <ul class="seats">
          ${screen.seats.map((seat) => html`<li class=${seat.awaited || seat.winner ? "circled" : ""}>${seat.name}</li>`)}
        </ul>
        ${peeking && html`<button type="button" class="primary" onClick=${() => onPrivacy(null)}>${t("match.hide")}</button>`}
        ${screen.over && html`<${AfterTheEnd} screen=${screen} />`}
      </header>
      ${
        screen.handOver === null
          ? html`<${SceneView} panels=${screen.panels} prompts=${screen.prompts} pen=${pen} shared=${shared} />`
          : html`<${HandOver} screen=${screen} onReady=${() => onPrivacy({ seat: screen.handOver ?? 0, peeking: false })} />`
      }
      <aside class="column">
        <div class="buttons">
          ${
            mayPeek &&
            people.map(
              (seat) =>
                html`<button type="button" onClick=${() => onPrivacy({ seat: seat.number, peeking: true })}>${t("match.peek", seat.name)}</button>`,
            )
          }
          ${!screen.over && html`<${Resign} people=${people.filter((seat) => seat.playing)} onResign=${pen.playFor} />`}
        </div>
        <${History} lines=${screen.history} />
        <details class="paper">
          <summary>${t("match.rules")}</summary>
          <${RulesInWords} lines=${screen.rules} />
        </details>
      </aside>
    </div>
    <div class="pinned"><${Problem} text=${pen.failure || screen.notice} /></div>`;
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
