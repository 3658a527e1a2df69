import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Pen } from "../base/types";
import type { Prompt } from "../base/wire";
import { isAnsweredAt, type PromptAt } from "./answered-at";
import { type DrawingPrompt, DrawingPrompts } from "./drawing-prompts";
import { Hint } from "./hint";
import { LinePrompt } from "./line-prompt";

/** A button or a field for each move that needs no paper. */
export function PlainPrompts({ prompts, pen }: { prompts: Prompt[]; pen: Pen }) {
  const hint = useContext(Hint);
  const hinted = `${hint?.verb} ${hint?.details}`.trim();
  const drawings = prompts.filter((prompt): prompt is DrawingPrompt => prompt.input.type === "strokes");

  const button = (move: string, label: string) => (
    <button
      type="button"
      key={move}
      class={move === hinted ? "hinted" : ""}
      disabled={pen.busy}
      onClick={() => pen.play(move)}
    >
      {label}
    </button>
  );

  function controlsOf(prompt: PromptAt<"tray">): VNode[] {
    const { verb, label, input } = prompt;
    switch (input.type) {
      case "none":
        return [button(verb, label)];
      case "choice":
        return input.items.map((item) => button(`${verb} ${item.details}`, item.label));
      case "line":
        return [<LinePrompt key={verb} prompt={prompt} input={input} pen={pen} />];
      case "strokes":
        // All drawings share one dialog.
        return [];
    }
  }

  return (
    <>
      {drawings.length > 0 && <DrawingPrompts prompts={drawings} pen={pen} />}
      {prompts.filter((prompt) => isAnsweredAt("tray", prompt)).flatMap(controlsOf)}
    </>
  );
}
