import { useRef, useState } from "preact/hooks";
import { post } from "../../base/api";
import { useAction } from "../../base/requests";
import type { Prompt, Screen } from "../../base/wire";
import { t } from "../../base/words";
import type { HintedMove } from "../../inputs/hint";

/** Their details are worth reading. Those of the others, such as millimetres, are only shown on the paper. */
const READABLE = ["cells", "edges", "line", "trail"];

/** Asks for the computer's move, and holds it until anything has happened. */
export function useHinting(screen: Screen) {
  const [held, setHeld] = useState<{ moment: string; hint: HintedMove } | null>(null);
  const { busy, failure, run } = useAction();
  const asked = useRef("");
  const offered = useRef(false);
  offered.current ||= screen.mayHint;
  const moment = `${screen.actor} ${screen.history.length} ${screen.seats.map((seat) => seat.movesMade)}`;

  const ask = () =>
    run(async () => {
      if (screen.actor === null) return;
      asked.current = moment;
      const { move } = await post("/api/matches/{id}/hints", { path: { id: screen.id }, body: { seat: screen.actor } });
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

function read(move: string, prompts: Prompt[]): HintedMove {
  const [verb, ...words] = move.split(" ");
  const details = words.join(" ");
  const { label = verb, input } = prompts.find((prompt) => prompt.verb === verb) ?? {};
  const item = input?.type === "choice" ? input.items.find((each) => each.details === details) : undefined;
  const named = READABLE.includes(input?.type ?? "") ? `${label} — ${details}` : label;
  return { verb, details, told: t("match.hinted", item?.label ?? named) };
}
