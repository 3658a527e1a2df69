import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pen } from "../base/types";
import type { GridPanel, ListPanel, Prompt } from "../base/wire";
import { Arranger } from "../inputs/arranger";
import { CellPicker } from "../inputs/cell-picker";
import { EdgePicker } from "../inputs/edge-picker";
import { Instruction } from "../inputs/instruction";
import { isAnsweredAt, type PromptAt } from "../inputs/places";
import { PlainPrompts } from "../inputs/plain-prompts";
import { TrailPicker } from "../inputs/trail-picker";
import { InTray } from "../inputs/tray";
import { hasPins } from "../paper/grid/grid-paper";
import { TallyView } from "../paper/tally";

type GridSceneProps = {
  panels: (GridPanel | ListPanel)[];
  prompts: Prompt[];
  /** The one that is asked on the paper. */
  active?: Prompt;
  /** Asks for another there, or with no verb for the usual one. */
  onWanted: (verb: string) => void;
  pen: Pen;
  /** What lies beside the news. */
  children: ComponentChildren;
};

/** Grids and lists side by side, with their prompts. */
export function GridScene({ panels, prompts, active, onWanted, pen, children }: GridSceneProps) {
  const onPaper = prompts.filter((prompt) => "panel" in prompt.input);
  const target = active && "panel" in active.input ? active.input.panel : "";
  const onceThenUsual: Pen = {
    ...pen,
    play(...moves) {
      onWanted("");
      return pen.play(...moves);
    },
  };

  return (
    <>
      <div class="others">{children}</div>
      <Instruction text={(active ?? prompts[0])?.instruction} />
      <InTray>
        {onPaper.length > 1 &&
          onPaper.map((prompt) => (
            <button
              type="button"
              key={prompt.verb}
              aria-pressed={prompt === active}
              onClick={() => onWanted(prompt.verb)}
            >
              {prompt.label}
            </button>
          ))}
        <PlainPrompts prompts={prompts} pen={pen} />
      </InTray>
      <div class="papers">
        {panels.map((panel) => (
          <section
            key={panel.id}
            data-panel={panel.id}
            class={`paper panel of-${panel.type} ${panel.id === target ? "in-play" : ""}`}
          >
            <h2>{panel.title}</h2>
            <PanelBody panel={panel} prompt={panel.id === target ? active : undefined} pen={onceThenUsual} />
          </section>
        ))}
      </div>
    </>
  );
}

function PanelBody({ panel, prompt, pen }: { panel: GridPanel | ListPanel; prompt?: Prompt; pen: Pen }) {
  if (panel.type === "list") return <WrittenLines panel={panel} />;
  return (
    <>
      {isAnsweredAt("grid", prompt) ? pickerFor(prompt, panel, pen) : idlePicker(panel, pen)}
      {prompt?.input.type !== "pieces" && (
        <div class="tallies">
          {panel.tallies.map((tally) => (
            <TallyView tally={tally} />
          ))}
        </div>
      )}
    </>
  );
}

function pickerFor(prompt: PromptAt<"grid">, panel: GridPanel, pen: Pen): VNode {
  const { input } = prompt;
  switch (input.type) {
    case "cells":
      return <CellPicker panel={panel} prompt={prompt} pen={pen} />;
    case "edges":
      return <EdgePicker panel={panel} prompt={prompt} input={input} pen={pen} />;
    case "pieces":
      return <Arranger panel={panel} prompt={prompt} input={input} pen={pen} />;
    case "trail":
      return <TrailPicker panel={panel} prompt={prompt} input={input} pen={pen} />;
  }
}

/** The same picker stays between turns, so that it keeps the keyboard's place. */
const idlePicker = (panel: GridPanel, pen: Pen) =>
  hasPins(panel) ? <EdgePicker panel={panel} pen={pen} /> : <CellPicker panel={panel} pen={pen} />;

/** A list that is longer than its paper shows its end. */
function WrittenLines({ panel }: { panel: ListPanel }) {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight));
  return (
    <ul class="written-lines" ref={list} tabIndex={0} aria-label={panel.title}>
      {panel.lines.map((line) => (
        <li>{line}</li>
      ))}
    </ul>
  );
}
