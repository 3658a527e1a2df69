import { useContext } from "preact/hooks";
import { useFitted } from "../base/fitted";
import { useLook } from "../look/look";
import { Hint } from "./hint";
import { Lesson } from "./lesson";

/**
 * What to do now. Over it, on a note, lies the reason why a touch did nothing, or a hint, or a first-timer's lesson.
 */
export function Instruction({ text, slip }: { text?: string; slip?: string }) {
  const hint = useContext(Hint);
  const { forChildren } = useLook();
  const firstLesson = useContext(Lesson);
  const lesson = forChildren ? "" : firstLesson;
  const { ref } = useFitted(slip || hint?.told || lesson || text || "");
  return (
    <div class="say" ref={ref}>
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
