import { useEffect, useState } from "preact/hooks";
import { get } from "../../base/api.js";
import { withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { Problem } from "../../base/parts.js";
import { useLoaded } from "../../base/requests.js";
import { language, t } from "../../base/words.js";
import { InTray } from "../../inputs/tray.js";
import { SceneView } from "../../scene/scene-view.js";
import { News } from "./news.js";

/** @import { Pen } from "../../base/types.js" */
/** @import { Step } from "../../live/types.js" */

const STRIDES = new Map(Object.entries({ ArrowLeft: -1, ArrowRight: 1 }));

/**
 * A finished match, move by move, with nothing hidden.
 * @param {{matchId: string, pen: Pen, onClose: () => void}} props
 */
export function Steps({ matchId, pen, onClose }) {
  const [wanted, setWanted] = useState(0);
  const { value: shown, failure } = useStep(matchId, wanted);
  const last = shown?.steps ?? 0;
  /** @param {number} stride */
  const stepBy = (stride) => setWanted((now) => Math.max(0, Math.min(now + stride, last)));
  useArrowKeys(stepBy);
  /** @type {(label: string, sign: string, stride: number) => unknown} */
  const strider = (label, sign, stride) =>
    // A button that is really disabled would drop the keyboard's focus.
    html`<button type="button" aria-label=${label} aria-disabled=${wanted === (stride < 0 ? 0 : last)} onClick=${() => stepBy(stride)}>${sign}</button>`;

  return html`
    <${News} lines=${shown?.told ?? []} status=${shown ? [t("steps.count", shown.step, last)] : []} />
    <div class="afterword"><${Problem} text=${failure} /></div>
    ${shown && html`<${SceneView} panels=${shown.panels} prompts=${[]} pen=${pen} />`}
    <${InTray}>
      <div class="steps" role="group" aria-label=${t("steps.open")}>
        ${strider(t("steps.first"), "«", -last)}${strider(t("steps.back"), "‹", -1)}
        <input type="range" ref=${takeFocus} min="0" max=${last} value=${wanted} aria-label=${t("steps.move")}
          onInput=${withValue((value) => setWanted(Number(value)))} />
        ${strider(t("steps.next"), "›", 1)}${strider(t("steps.last"), "»", last)}
        <button type="button" aria-label=${t("close")} onClick=${onClose}>×</button>
      </div>
    <//>`;
}

/**
 * Asks for one step at a time, and so passes over those that a dragged slider has already left behind.
 * @type {(matchId: string, wanted: number) => {value?: Step, failure?: string}}
 */
function useStep(matchId, wanted) {
  const [asked, setAsked] = useState(wanted);
  /** @type {{value?: Step, failure?: string}} */
  const loaded = useLoaded(() => get(`matches/${matchId}/steps/${asked}`), [asked, language()]);
  const answered = loaded.value?.step === asked || loaded.failure !== undefined;
  useEffect(() => {
    if (answered) setAsked(wanted);
  }, [answered, wanted]);
  return loaded;
}

/**
 * Left and right work anywhere but in what has its own use for them.
 * @param {(stride: number) => void} stepBy
 */
function useArrowKeys(stepBy) {
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const press = (event) => {
      const stride = STRIDES.get(event.key);
      const taken = event.target instanceof Element && event.target.closest("input, dialog, .scene");
      if (stride && !taken && !event.altKey && !event.ctrlKey && !event.metaKey) stepBy(stride);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

/** @param {HTMLElement | null} slider */
function takeFocus(slider) {
  slider?.focus();
}
