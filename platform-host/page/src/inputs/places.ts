import type { Input, Prompt } from "../base/wire";

type Kind = Input["type"];
type Place = "tray" | "grid" | "sheet";

/** Where each kind of input is answered. A new kind does not compile until it is here, and in that place's switch. */
const PLACES = {
  none: "tray",
  choice: "tray",
  line: "tray",
  strokes: "tray",
  cells: "grid",
  edges: "grid",
  pieces: "grid",
  trail: "grid",
  spot: "sheet",
  tokens: "sheet",
  freehand: "sheet",
} as const satisfies Record<Kind, Place>;

type KindAt<P extends Place> = { [K in Kind]: (typeof PLACES)[K] extends P ? K : never }[Kind];

export type PromptAt<P extends Place> = Prompt & { input: Extract<Input, { type: KindAt<P> }> };

export const isAnsweredAt = <P extends Place>(place: P, prompt?: Prompt): prompt is PromptAt<P> =>
  prompt !== undefined && PLACES[prompt.input.type] === place;
