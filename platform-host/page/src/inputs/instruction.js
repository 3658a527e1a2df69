import { useContext } from "preact/hooks";
import { useFitted } from "../base/fitted.js";
import { html } from "../base/html.js";
import { Hint } from "./hint.js";
import { Lesson } from "./lesson.js";

/**
 * What to do now. Over it, on a note, lies the reason why a touch did nothing, or a hint, or a first-timer's lesson.
 * @param {{text?: string, slip?: string}} props
 */
export function Instruction({ text, slip }) {
  const hint = useContext(Hint);
  const lesson = useContext(Lesson);
  return html`
    <div class="say" ref=${useFitted()}>
      <p class="instruction ${slip || hint || lesson ? "unseen" : ""}">${text}</p>
      ${slip ? html`<p class="lesson" role="alert">${slip}</p>` : lesson && !hint && html`<p class="lesson" role="note">${lesson}</p>`}
      <p class=${hint && !slip ? "hint" : "unseen"} role="status">${hint?.told}</p>
    </div>`;
}
