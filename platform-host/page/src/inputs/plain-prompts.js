import { useContext } from "preact/hooks";
import { html } from "../base/html.js";
import { DrawingPrompts } from "./drawing-prompts.js";
import { Hint } from "./hint.js";
import { LinePrompt } from "./line-prompt.js";

/** @import { Pen, Prompt } from "../base/types.js" */

/**
 * A button or a field for each move that needs no paper.
 * @param {{prompts: Prompt[], pen: Pen}} props
 */
export function PlainPrompts({ prompts, pen }) {
  const hint = useContext(Hint);
  const hinted = `${hint?.verb} ${hint?.details}`.trim();
  const drawings = prompts.filter(({ input }) => input.type === "strokes");
  const others = prompts.map((prompt) =>
    prompt.input.type === "line"
      ? html`<${LinePrompt} key=${prompt.verb} prompt=${prompt} input=${prompt.input} pen=${pen} />`
      : movesOf(prompt).map(
          ({ move, label }) =>
            html`<button type="button" key=${move} class=${move === hinted ? "hinted" : ""} disabled=${pen.busy} onClick=${() => pen.play(move)}>${label}</button>`,
        ),
  );
  return html`${drawings.length > 0 && html`<${DrawingPrompts} prompts=${drawings} pen=${pen} />`}${others}`;
}

/** @param {Prompt} prompt */
function movesOf({ verb, label, input }) {
  if (input.type === "choice")
    return input.items.map((item) => ({ move: `${verb} ${item.details}`, label: item.label }));
  return input.type === "none" ? [{ move: verb, label }] : [];
}
