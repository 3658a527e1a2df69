// Says the computer's move in a sentence, and not as it is typed.
import type { Panel, Prompt, Screen } from "../../base/wire";
import { t } from "../../base/words";
import type { HintedMove } from "../../inputs/hint";
import { nameOf } from "../../paper/grid/cells";

export function readHint(move: string, { prompts, panels }: Pick<Screen, "prompts" | "panels">): HintedMove {
  const [verb, ...words] = move.split(" ");
  const prompt = prompts.find((each) => each.verb === verb);
  const told = prompt ? inWords(prompt, words, prompt === prompts[0], panels) : t("match.hinted", verb);
  return { verb, details: words.join(" "), told };
}

function inWords({ label, input }: Prompt, words: string[], isUsual: boolean, panels: Panel[]): string {
  const details = words.join(" ");
  switch (input.type) {
    case "none":
    case "strokes":
      return t("match.hinted", label);
    case "choice":
      return t("match.hinted", input.items.find((item) => item.details === details)?.label ?? label);
    case "line":
      return t("match.hinted-text", details);
    case "edges":
      return t("match.hinted-edge", ...details.split(":"));
    case "cells":
      if (input.words) return t("match.hinted-sign", words[0], words.slice(1).join(", "));
      return t(isUsual ? "match.hinted-cells" : "match.hinted-cells-for", words.join(", "), label);
    case "places": {
      const { taps = [], line = [] } = input.answers.find((answer) => answer.details === details) ?? {};
      const [from, to] = line.length > 0 ? line : taps;
      if (to) return t("match.hinted-edge", from, to);
      return from === details ? t("match.hinted-cells", from) : t("match.hinted-on-paper");
    }
    case "trail": {
      const [letter, spot, ...trail] = words;
      const panel = panels.find((each) => each.id === input.panel);
      return t("match.hinted-word", letter, spot, trail.map((cell) => letterIn(panel, cell) ?? letter).join(""));
    }
    case "spot":
    case "tokens":
    case "pieces":
    case "freehand":
      return t("match.hinted-on-paper");
  }
}

function letterIn(panel: Panel | undefined, name: string) {
  if (panel?.type !== "grid") return undefined;
  const here = panel.marks.filter((mark) => mark.cells.some((cell) => nameOf(panel.grid, cell) === name));
  return here.map((mark) => mark.figure).find((figure) => figure.type === "writing")?.symbol;
}
