import { html } from "../html.js";

/** @import { Pen, Prompt } from "../types.js" */

/**
 * A button for each move that needs no paper.
 * @param {{prompts: Prompt[], pen: Pen}} props
 */
export function PlainPrompts({ prompts, pen }) {
  return prompts
    .flatMap(movesOf)
    .map(
      ({ move, label }) =>
        html`<button type="button" key=${move} disabled=${pen.busy} onClick=${() => pen.play(move)}>${label}</button>`,
    );
}

/** @param {Prompt} prompt */
function movesOf({ verb, label, input }) {
  if (input.type === "choice")
    return input.items.map((item) => ({ move: `${verb} ${item.details}`, label: item.label }));
  return input.type === "none" ? [{ move: verb, label }] : [];
}
