import { useLayoutEffect } from "preact/hooks";
import { html } from "../../base/html.js";
import { Problem } from "../../base/parts.js";
import { entitle, t } from "../../base/words.js";
import { useFolds } from "./folds.js";
import { MatchLayout } from "./layout.js";
import { usePrivateScreen } from "./privacy.js";
import { Stage } from "./stage.js";

/** @import { Session } from "../../base/types.js" */
/** @import { Reception } from "../../live/connection.js" */
/** @import { Screen } from "../../live/types.js" */

/** @param {{id: string, session: Session, preferences: import("preact").ComponentChildren}} props */
export function MatchScreen({ id, session, preferences }) {
  const { live, privacy } = usePrivateScreen(id, session.language);
  const { screen } = live;
  const { shown, folding } = useFolds(screen);

  // A tab in the background gets few timers and no frames, so its title waits for neither a fold nor a paint.
  useLayoutEffect(() => entitle(screen ? titleOf(screen) : ""), [screen]);

  const trouble = troubleWith(live);
  return html`
    <${Stage} screen=${shown} folding=${folding !== undefined}>
      ${
        shown &&
        html`<${MatchLayout} key=${shown.alone} screen=${shown} folding=${folding} live=${live} trouble=${trouble} session=${session} preferences=${preferences} privacy=${privacy} />`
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
