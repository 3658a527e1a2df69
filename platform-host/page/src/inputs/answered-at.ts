import type { Input, Prompt } from "../base/wire";

type Kind = Input["type"];
type Area = "tray" | "grid" | "sheet";

/** Where each kind of input is answered. A new kind does not compile until it is here, and in each area's switch. */
const AREAS = {
  none: ["tray"],
  choice: ["tray"],
  line: ["tray"],
  strokes: ["tray"],
  cells: ["grid"],
  edges: ["grid"],
  pieces: ["grid"],
  trail: ["grid"],
  places: ["grid", "sheet"],
  spot: ["sheet"],
  tokens: ["sheet"],
  freehand: ["sheet"],
} as const satisfies Record<Kind, readonly Area[]>;

type KindAt<A extends Area> = { [K in Kind]: A extends (typeof AREAS)[K][number] ? K : never }[Kind];

export type PromptAt<A extends Area> = Prompt & { input: Extract<Input, { type: KindAt<A> }> };

export const isAnsweredAt = <A extends Area>(area: A, prompt?: Prompt): prompt is PromptAt<A> =>
  prompt !== undefined && AREAS[prompt.input.type].some((each) => each === area);

/** The ids of the panels that a prompt can be answered on, with the one to show first. */
export function panelsOf(prompt?: Prompt): string[] {
  if (!prompt || !("panel" in prompt.input)) return [];
  const { input } = prompt;
  return [input.panel, ...((input.type === "cells" && input.otherPanels) || [])];
}
