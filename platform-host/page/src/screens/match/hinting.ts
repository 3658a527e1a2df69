import { useRef, useState } from "preact/hooks";
import { post } from "../../base/api";
import { useAction } from "../../base/requests";
import type { Screen } from "../../base/wire";
import type { HintedMove } from "../../inputs/hint";
import { readHint } from "./hint-words";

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
      setHeld({ moment, hint: readHint(move, screen) });
    });
  return {
    offered: offered.current,
    hint: held?.moment === moment ? held.hint : null,
    failure: asked.current === moment ? failure : "",
    busy,
    ask,
  };
}
