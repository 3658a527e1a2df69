import { useContext } from "preact/hooks";
import { useFitted } from "../base/fitted.js";
import { html } from "../base/html.js";
import { Hint } from "./hint.js";
import { Lesson } from "./lesson.js";

/**
 * What to do now. A hint, or else a first-timer's lesson, lies over it on a note.
 * @param {{text?: string}} props
 */
export function Instruction({ text }) {
  const hint = useContext(Hint);
  const lesson = useContext(Lesson);
  return html`
    <div class="say" ref=${useFitted()}>
      <p class="instruction ${hint || lesson ? "unseen" : ""}">${text}</p>
      ${lesson && !hint && html`<p class="lesson" role="note">${lesson}</p>`}
      <p class=${hint ? "hint" : "unseen"} role="status">${hint?.told}</p>
    </div>`;
}
