import { useEffect, useRef, useState } from "preact/hooks";
import { get } from "../../base/api.js";
import { withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { Problem } from "../../base/parts.js";
import { useLoaded } from "../../base/requests.js";
import { language, t } from "../../base/words.js";
import { SceneView } from "../../scene/scene-view.js";

/** @import { Pen } from "../../base/types.js" */
/** @import { Step } from "../../live/types.js" */

const STRIDES = new Map(Object.entries({ ArrowLeft: -1, ArrowRight: 1 }));

/**
 * A finished match, move by move, with nothing hidden.
 * @param {{matchId: string, pen: Pen}} props
 */
export function Steps({ matchId, pen }) {
  const [wanted, setWanted] = useState(0);
  const { value: shown, failure } = useStep(matchId, wanted);
  const last = shown?.steps ?? 0;
  /** @param {number} stride */
  const stepBy = (stride) => setWanted((now) => Math.max(0, Math.min(now + stride, last)));
  useArrowKeys(stepBy);
  const slider = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => slider.current?.focus(), [shown !== undefined]);

  if (!shown) return html`<${Problem} text=${failure} />`;
  // A button that is really disabled would drop the keyboard's focus.
  const buttons = Object.entries({ first: -last, back: -1, next: 1, last }).map(
    ([name, stride]) =>
      html`<button type="button" aria-disabled=${wanted === (stride < 0 ? 0 : last)} onClick=${() => stepBy(stride)}>${t(`steps.${name}`)}</button>`,
  );
  return html`
    <section class="paper steps" aria-label=${t("steps.open")}>
      <div class="buttons">${buttons}</div>
      <input type="range" ref=${slider} min="0" max=${last} value=${wanted} aria-label=${t("steps.move")}
        onInput=${withValue((value) => setWanted(Number(value)))} />
      <p role="status" tabindex="0"><strong>${t("steps.count", shown.step, last)}</strong> ${shown.told.join(" ")}</p>
    </section>
    <${Problem} text=${failure} />
    <${SceneView} panels=${shown.panels} prompts=${[]} pen=${pen} shared />`;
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
