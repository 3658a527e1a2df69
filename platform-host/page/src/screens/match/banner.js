import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { t } from "../../base/words.js";
import { isLost, isWon, peopleAt } from "../../live/people.js";

/** @import { Screen } from "../../live/types.js" */

/**
 * Whose turn it is, and the buttons that every game has.
 * @param {object} props
 * @param {Screen} props.screen
 * @param {boolean} props.folding
 * @param {ReturnType<typeof import("../../live/pen.js").usePen>} props.pen
 * @param {ReturnType<typeof import("./hinting.js").useHinting>} props.hinting
 * @param {() => void} props.onMenu
 */
export function Banner({ screen, folding, pen, hinting, onMenu }) {
  const { mayTakeBack, mayHint } = screen;
  const playing = !screen.over && peopleAt(screen).length > 0;
  const resting = folding || pen.busy;
  const sign = signOf(screen);
  return html`
    <header class="paper banner ${screen.over ? "over" : ""}">
      <span key=${sign} class="turn-sign"><${Icon} name=${sign} /></span>
      <h1 aria-live="polite">
        <span class="aside">${nameOf(screen)}</span>
        ${" "}<span class="headline">${folding ? t("match.folding") : screen.headline}</span>
      </h1>
      ${playing && html`<${Tool} icon="undo" label=${t("match.take-back")} disabled=${resting || !mayTakeBack} onClick=${() => mayTakeBack && pen.playFor(mayTakeBack, "takeback")} />`}
      ${playing && hinting.offered && html`<${Tool} icon="bulb" label=${t("match.hint")} disabled=${resting || hinting.busy || !mayHint || screen.prompts.length === 0} onClick=${hinting.ask} />`}
      <${Tool} icon="menu" label=${t("match.menu")} onClick=${onMenu} />
    </header>`;
}

/** @param {Screen} screen */
export const nameOf = ({ name, round }) => (round > 1 ? t("match.round", name, round) : name);

/**
 * Says in a picture what the headline says in words.
 * @param {Screen} screen
 */
function signOf(screen) {
  if (!screen.over) return screen.prompts.length > 0 || screen.handOver ? "finger" : "waiting";
  if (isWon(screen)) return "cup";
  return isLost(screen) ? "sad" : "scales";
}

/** @param {{icon: "undo" | "bulb" | "menu", label: string, disabled?: boolean, onClick: () => unknown}} props */
function Tool({ icon, label, disabled, onClick }) {
  return html`<button type="button" class="tool for-${icon}" title=${label} disabled=${disabled} onClick=${onClick}><${Icon} name=${icon} /><span>${label}</span></button>`;
}
