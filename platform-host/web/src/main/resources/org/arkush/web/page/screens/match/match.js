import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { Problem } from "../../base/parts.js";
import { entitle, t } from "../../base/words.js";
import { useLiveScreen } from "../../live/live-screen.js";
import { useFolds } from "./folds.js";
import { MatchLayout } from "./layout.js";
import { Stage } from "./stage.js";

/** @import { Session } from "../../base/types.js" */
/** @import { Reception } from "../../live/connection.js" */
/** @import { Screen } from "../../live/types.js" */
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
 * @param {{id: string, session: Session, preferences: import("preact").ComponentChildren}} props
 */
export function MatchScreen({ id, session, preferences }) {
  const [privacy, setPrivacy] = useState(/** @type {Privacy} */ (null));
  const live = useLiveScreen(id, privacy?.seat ?? null, session.language);
  const { screen } = live;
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
  // A tab in the background gets few timers and no frames, so its title waits for neither a fold nor a paint.
  useLayoutEffect(() => entitle(screen ? titleOf(screen) : ""), [screen]);

  const trouble = troubleWith(live);
  return html`
    <${Stage} screen=${shown} folding=${folding !== undefined}>
      ${
        shown &&
        html`<${MatchLayout} key=${shown.alone} screen=${shown} folding=${folding} live=${live} trouble=${trouble} session=${session} preferences=${preferences}
          peeking=${privacy?.peeking} onHide=${() => setPrivacy(null)}
          onAlone=${(/** @type {number} */ seat, /** @type {boolean} */ peeking) => setPrivacy({ seat, peeking, awaited: awaitedIn(shown) })} />`
      }
    <//>
    ${!shown && html`<${Problem} text=${trouble} />`}`;
}

/**
 * The dot can be seen on a tab too narrow for words.
 * @param {Screen} screen
 */
function titleOf({ headline, name, seats }) {
  return `${seats.some((seat) => seat.here && seat.awaited) ? "● " : ""}${headline} · ${name}`;
}

/** @param {Reception} reception */
function troubleWith({ state, obstacle }) {
  if (state === "ended") return obstacle;
  if (obstacle) return t("match.trying-again", obstacle);
  return state === "lost" ? t("match.reconnecting") : undefined;
}
