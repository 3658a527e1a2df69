import { submitting, withValue } from "../base/events";
import { Icon } from "../base/icon";
import { useMedia } from "../base/media";
import type { Pen } from "../base/types";
import { useUnsent } from "../base/unsent";
import type { LineInput, Prompt } from "../base/wire";
import { t } from "../base/words";
import { useHint } from "./hint";
import { Keys } from "./keys";

/**
 * A field for a move that is typed. Digits and given letters get keys of their own, since a phone's keyboard would cover the paper.
 */
export function LinePrompt({ prompt, input, pen }: { prompt: Prompt; input: LineInput; pen: Pen }) {
  // A word of given letters is one of many, and is taken back to be rid of it.
  const [text, setText] = useUnsent(prompt.verb, "", input.keys ? undefined : String);
  const coarse = useMedia("(pointer: coarse)");
  const keys = input.keys || (coarse && input.numeric ? "1234567890" : "");
  const ownKeys = coarse && keys !== "";
  useHint(prompt.verb, setText);
  const fill = async () => setText((await pen.suggest(prompt.verb)) ?? text);
  const press = (sign: string) =>
    input.longest === 1 ? pen.play(`${prompt.verb} ${sign}`) : setText((text + sign).slice(0, input.longest));

  return (
    <form
      class={`line-prompt ${input.longest === 1 ? "one-key" : ""}`}
      onSubmit={submitting(() => pen.play(`${prompt.verb} ${text}`))}
    >
      {keys && (
        <Keys
          keys={keys}
          spent={input.keys && input.longest > 1 ? text : ""}
          chosen={input.longest === 1 ? text : undefined}
          onPress={press}
        />
      )}
      <input
        type="text"
        autocomplete="off"
        aria-label={prompt.instruction}
        maxlength={input.longest}
        inputmode={ownKeys ? "none" : input.numeric ? "numeric" : "text"}
        ref={takeLooseFocus}
        value={text}
        onInput={withValue(setText)}
      />
      {ownKeys && (
        <button type="button" aria-label={t("match.rub-out")} onClick={() => setText(text.slice(0, -1))}>
          ⌫
        </button>
      )}
      {prompt.secret && !input.keys && (
        <button type="button" onClick={fill}>
          <Icon name="dice" />
          <span>{t("match.random")}</span>
        </button>
      )}
      <button type="submit" class="primary" disabled={pen.busy || !text}>
        {prompt.label}
      </button>
    </form>
  );
}

/** The field comes and goes with the turn, and typing should just carry on. */
function takeLooseFocus(field: HTMLElement | null) {
  requestAnimationFrame(() => document.activeElement?.matches("body, main") && field?.focus({ preventScroll: true }));
}
