import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { t } from "../../base/words.js";
import { InTray } from "../../inputs/tray.js";
import { colourOf, peopleAt } from "../../live/people.js";

/** @import { Screen } from "../../live/types.js" */

/**
 * The look-away card, which comes before any secret at a shared screen. Eyes in each person's colour say who may look,
 * for those who cannot read.
 * @param {object} props
 * @param {Screen} props.screen
 * @param {number} props.seat who is to have the screen
 * @param {boolean} props.faceDown whether it takes the paper's place. Otherwise it lies under a paper that all may see
 * @param {() => void} props.onReady
 * @param {() => void} [props.onCancel] given if play can go on without it
 */
export function HandOver({ screen, seat, faceDown, onReady, onCancel }) {
  const taker = screen.seats[seat - 1];
  return html`
    <section class="paper ${faceDown ? "hand-over" : "hand-over-strip"}" style=${{ "--in-turn": colourOf(taker) }}>
      <h2>${t(onCancel ? "match.only-for" : "match.hand-over", taker.name)}</h2>
      <div class="faces">
        ${peopleAt(screen).map((each) => html`<${Face} colour=${colourOf(each)} looks=${each === taker} />`)}
      </div>
      <p>${t("match.look-away")}</p>
      <button type="button" class="mine" onClick=${onReady}><${Icon} name="eye" /><span>${t("match.show-mine")}</span></button>
    </section>
    ${onCancel && html`<${InTray}><button type="button" onClick=${onCancel}>${t("match.not-now")}</button><//>`}`;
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
