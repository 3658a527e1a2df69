import { useEffect, useState } from "preact/hooks";
import { GuideButton } from "../guide/guide.js";
import { html } from "../html.js";
import { Stage, TurnSign } from "../look/stage.js";
import { Problem, RulesInWords } from "../parts.js";
import { SceneView } from "../scene/scene-view.js";
import { entitle, t } from "../words.js";
import { useFolds } from "./folds.js";
import { useLiveScreen } from "./live-screen.js";
import { AfterTheEnd, Resign } from "./match-buttons.js";
import { usePen } from "./pen.js";

/** @import { Screen, Session } from "../types.js" */
/** @typedef {{seat: number, peeking: boolean, awaited: string} | null} Privacy */

/** @param {Screen} screen */
const awaitedIn = (screen) => screen.seats.map((seat) => seat.awaited).join();

/**
 * A change in who is awaited ends a seat's secret work even if it has more, since the others have a result to see first.
 * @type {(screen: Screen, privacy: Privacy) => boolean}
 */
const endsSecretWork = (screen, privacy) =>
  privacy?.peeking === false &&
  (awaitedIn(screen) !== privacy.awaited || !screen.prompts.some((prompt) => prompt.secret));

/**
 * Who has the screen to themselves lives only in this component. So a reload, Back, or leaving the tab always comes
 * back to what everybody may see.
 * @param {{id: string, session: Session}} props
 */
export function MatchScreen({ id, session }) {
  const [privacy, setPrivacy] = useState(/** @type {Privacy} */ (null));
  const { screen, failure, lost } = useLiveScreen(id, privacy?.seat ?? null, session.language);
  const secretWorkDone = screen !== undefined && endsSecretWork(screen, privacy);
  const { shown, folding } = useFolds(secretWorkDone ? undefined : screen);

  useEffect(() => {
    if (secretWorkDone) setPrivacy(null);
  }, [secretWorkDone]);
  useEffect(() => {
    const cover = () => setPrivacy(null);
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  }, []);
  useEffect(() => entitle(shown ? `${shown.headline} · ${shown.name}` : ""), [shown]);

  return html`
    <${Stage} screen=${shown} folding=${folding !== undefined} language=${session.language}>
      ${shown && html`<${Desk} key=${shown.alone} screen=${shown} folding=${folding} peeking=${privacy?.peeking} onPrivacy=${setPrivacy} />`}
    <//>
    <${Problem} text=${failure} />
    <div class="pinned"><${Problem} text=${lost && t("match.reconnecting")} /></div>`;
}

/** @param {{screen: Screen, folding?: Screen, peeking?: boolean, onPrivacy: (privacy: Privacy) => void}} props */
function Desk({ screen, folding, peeking, onPrivacy }) {
  /** @type {(seat: number, peek: boolean) => void} */
  const giveTo = (seat, peek) => onPrivacy({ seat, peeking: peek, awaited: awaitedIn(screen) });
  const handOver = folding ? null : screen.handOver;
  const news = folding ? [] : [...screen.history.slice(screen.history.length - screen.news), ...screen.status];
  const pen = usePen(screen);
  const people = screen.seats.filter((seat) => seat.player === "human");
  const shared = people.length > 1;

  return html`
    <div class="match">
      <header class="paper banner ${screen.over ? "over" : ""}">
        <${TurnSign} screen=${screen} />
        <div aria-live="polite">
          <h1><span class="aside">${screen.name}</span> <span class="headline">${folding ? t("match.folding") : screen.headline}</span></h1>
          <p class="latest">${news.join(" ")}</p>
        </div>
        <ul class="seats">
          ${screen.seats.map((seat) => html`<li class=${seat.awaited || seat.winner ? "circled" : ""}>${seat.name}</li>`)}
        </ul>
        ${peeking && html`<button type="button" class="primary" onClick=${() => onPrivacy(null)}>${t("match.hide")}</button>`}
        ${screen.over && !folding && html`<${AfterTheEnd} screen=${screen} />`}
      </header>
      <div class="column">
        ${handOver !== null && html`<${HandOver} screen=${screen} onReady=${() => giveTo(handOver, false)} />`}
        ${
          (handOver === null || screen.panels.some((panel) => "marks" in panel && panel.marks.length > 0)) &&
          html`<${SceneView} panels=${screen.panels} folded=${folding?.panels} prompts=${folding ? [] : screen.prompts} pen=${pen} shared=${shared} />`
        }
      </div>
      <aside class="column">
        <div class="buttons">
          <${GuideButton} />
          ${
            screen.mayPeek &&
            people.map(
              (seat) =>
                html`<button type="button" onClick=${() => giveTo(seat.number, true)}>${t("match.peek", seat.name)}</button>`,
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
