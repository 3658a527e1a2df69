import { submitting, withValue } from "../base/events.js";
import { html } from "../base/html.js";
import { Icon } from "../base/icon.js";
import { useMedia } from "../base/room.js";
import { useUnsent } from "../base/unsent.js";
import { t } from "../base/words.js";
import { useHint } from "./hint.js";

/** @import { LineInput, Pen, Prompt } from "../base/types.js" */

/**
 * A field for a move that is typed. Digits get keys of their own, since a phone's keyboard would cover the paper.
 * @param {{prompt: Prompt, input: LineInput, pen: Pen}} props
 */
export function LinePrompt({ prompt, input, pen }) {
  const [text, setText] = useUnsent(prompt.verb, "");
  const ownKeys = useMedia("(pointer: coarse)") && input.numeric;
  useHint(prompt.verb, setText);
  const fill = async () => setText((await pen.suggest(prompt.verb)) ?? text);
  /** @param {string} digit */
  const key = (digit) =>
    html`<button type="button" onClick=${() => setText((text + digit).slice(0, input.longest))}>${digit}</button>`;

  return html`
    <form class="line-prompt" onSubmit=${submitting(() => pen.play(`${prompt.verb} ${text}`))}>
      ${ownKeys && html`<div class="keys">${[..."1234567890"].map(key)}</div>`}
      <input type="text" autocomplete="off" aria-label=${prompt.instruction} maxlength=${input.longest}
        inputmode=${ownKeys ? "none" : input.numeric ? "numeric" : "text"} ref=${takeLooseFocus} value=${text} onInput=${withValue(setText)} />
      ${ownKeys && html`<button type="button" aria-label=${t("match.rub-out")} onClick=${() => setText(text.slice(0, -1))}>⌫</button>`}
      ${prompt.secret && html`<button type="button" onClick=${fill}><${Icon} name="dice" /><span>${t("match.random")}</span></button>`}
      <button type="submit" class="primary" disabled=${pen.busy || !text}>${prompt.label}</button>
    </form>`;
}

/**
 * The field comes and goes with the turn, and typing should just carry on.
 * @param {HTMLElement | null} field
 */
function takeLooseFocus(field) {
  requestAnimationFrame(() => document.activeElement?.matches("body, main") && field?.focus({ preventScroll: true }));
}
