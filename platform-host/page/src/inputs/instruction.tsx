import { useContext } from "preact/hooks";
import { useFitted } from "../base/fitted";
import { Hint } from "./hint";
import { Lesson } from "./lesson";

/**
 * What to do now. Over it, on a note, lies the reason why a touch did nothing, or a hint, or a first-timer's lesson.
 */
export function Instruction({ text, slip }: { text?: string; slip?: string }) {
  const hint = useContext(Hint);
  const lesson = useContext(Lesson);
  return (
    <div class="say" ref={useFitted()}>
      <p class={`instruction ${slip || hint || lesson ? "unseen" : ""}`}>{text}</p>
      {slip ? (
        <p class="lesson" role="alert">
          {slip}
        </p>
      ) : (
        lesson &&
        !hint && (
          <p class="lesson" role="note">
            {lesson}
          </p>
        )
      )}
      <p class={hint && !slip ? "hint" : "unseen"} role="status">
        {hint?.told}
      </p>
    </div>
  );
}
