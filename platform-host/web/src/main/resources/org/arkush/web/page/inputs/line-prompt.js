import { useState } from "preact/hooks";
import { submitting, withValue } from "../base/events.js";
import { html } from "../base/html.js";
import { Icon } from "../base/icon.js";
import { t } from "../base/words.js";

/** @import { LineInput, Pen, Prompt } from "../base/types.js" */

/**
 * A field for a move that is typed.
 * @param {{prompt: Prompt, input: LineInput, pen: Pen}} props
 */
export function LinePrompt({ prompt, input, pen }) {
  const [text, setText] = useState("");
  const play = async () => {
    if (await pen.play(`${prompt.verb} ${text}`)) setText("");
  };
  const fill = async () => setText((await pen.suggest(prompt.verb)) ?? text);
  return html`
    <form class="buttons line-prompt" onSubmit=${submitting(play)}>
      <input type="text" autocomplete="off" aria-label=${prompt.instruction} maxlength=${input.longest} inputmode=${input.numeric ? "numeric" : "text"}
        ref=${takeLooseFocus} value=${text} onInput=${withValue(setText)} />
      ${prompt.secret && html`<button type="button" onClick=${fill}><${Icon} name="dice" />${t("match.random")}</button>`}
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
