import { useRef, useState } from "preact/hooks";
import { post } from "../../base/api.js";
import { useAction } from "../../base/requests.js";
import { t } from "../../base/words.js";

/** @import { HintedMove } from "../../inputs/hint.js" */
/** @import { Prompt } from "../../base/types.js" */
/** @import { Screen } from "../../live/types.js" */

/** Their details are worth reading. Those of the others, such as millimetres, are only shown on the paper. */
const READABLE = ["cells", "edges", "line", "trail"];

/**
 * Asks for the computer's move, and holds it until anything has happened.
 * @param {Screen} screen
 */
export function useHinting(screen) {
  const [held, setHeld] = useState(/** @type {{moment: string, hint: HintedMove} | null} */ (null));
  const { busy, failure, run } = useAction();
  const asked = useRef("");
  const offered = useRef(false);
  offered.current ||= screen.mayHint;
  const moment = `${screen.actor} ${screen.history.length} ${screen.seats.map((seat) => seat.movesMade)}`;

  const ask = () =>
    run(async () => {
      asked.current = moment;
      const { move } = await post(`matches/${screen.id}/hints`, { seat: screen.actor });
      setHeld({ moment, hint: read(move, screen.prompts) });
    });
  return {
    offered: offered.current,
    hint: held?.moment === moment ? held.hint : null,
    failure: asked.current === moment ? failure : "",
    busy,
    ask,
  };
}

/** @type {(move: string, prompts: Prompt[]) => HintedMove} */
function read(move, prompts) {
  const [verb, ...words] = move.split(" ");
  const details = words.join(" ");
  const { label = verb, input } = prompts.find((prompt) => prompt.verb === verb) ?? {};
  const item = input?.type === "choice" ? input.items.find((each) => each.details === details) : undefined;
  const named = READABLE.includes(input?.type ?? "") ? `${label} — ${details}` : label;
  return { verb, details, told: t("match.hinted", item?.label ?? named) };
}
