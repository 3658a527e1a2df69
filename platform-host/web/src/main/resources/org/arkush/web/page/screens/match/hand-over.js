import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { t } from "../../base/words.js";
import { InTray } from "../../inputs/tray.js";
import { colourOf, peopleAt } from "../../live/people.js";

/** @import { Screen } from "../../live/types.js" */

/**
 * Asks for the screen to be passed on. Eyes in each person's colour say who may look, for those who cannot read.
 * @param {{screen: Screen, faceDown: boolean, onReady: () => void}} props without `faceDown` there is a paper for all to see first
 */
export function HandOver({ screen, faceDown, onReady }) {
  const name = screen.seats.find((seat) => seat.number === screen.handOver)?.name ?? "";
  const button = html`<button type="button" class="mine" onClick=${onReady}><${Icon} name="eye" /><span>${t("match.show-mine", name)}</span></button>`;
  if (!faceDown) return html`<${InTray}>${button}<//>`;
  return html`
    <section class="paper hand-over">
      <h2>${t("match.hand-over", name)}</h2>
      <div class="faces">
        ${peopleAt(screen).map((seat) => html`<${Face} colour=${colourOf(seat)} looks=${seat.number === screen.handOver} />`)}
      </div>
      <p>${t("match.look-away")}</p>
      ${button}
    </section>`;
}

const LOOKING = "M15 20v3M29 20v3M13 29q9 9 18 0";
const HANDS_OVER_EYES = "M4 42L8 22q1-7 7-6 6 1 5 7-1 4-6 6l-3 14M40 42l-4-20q-1-7-7-6-6 1-5 7 1 4 6 6l3 14";

/** @param {{colour: string, looks: boolean}} props */
function Face({ colour, looks }) {
  return html`
    <svg class="face ${looks ? "looking" : ""}" viewBox="0 0 44 44" style=${{ color: colour }} aria-hidden="true">
      <circle cx="22" cy="23" r="18" />
      <path d=${looks ? LOOKING : "M19 33h6"} />
      ${!looks && html`<path class="hands" d=${HANDS_OVER_EYES} />`}
    </svg>`;
}
