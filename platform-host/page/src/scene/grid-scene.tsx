import type { ComponentChildren, VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Pen } from "../base/types";
import type { GridPanel, ListPanel, Prompt, Tally } from "../base/wire";
import { isAnsweredAt, type PromptAt, panelsOf } from "../inputs/answered-at";
import { Arranger } from "../inputs/arranger";
import { CellPicker } from "../inputs/cell-picker";
import { EdgePicker } from "../inputs/edge-picker";
import { Instruction } from "../inputs/instruction";
import { Lesson } from "../inputs/lesson";
import { GridPlacePicker } from "../inputs/place-picker";
import { PlainPrompts } from "../inputs/plain-prompts";
import { areToldApart } from "../inputs/taps";
import { TrailPicker } from "../inputs/trail-picker";
import { InTray } from "../inputs/tray";
import { extentOf } from "../paper/grid/cells";
import { hasPins } from "../paper/grid/grid-paper";
import { isOfPictures, TallyView } from "../paper/tally";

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
  const lesson = useContext(Lesson);
  const onPaper = prompts.filter((prompt) => "panel" in prompt.input);
  const targets = panelsOf(active);
  const board = panels.find((panel) => targets.includes(panel.id));
  const areAskedTogether =
    board?.type === "grid" &&
    onPaper.length > 1 &&
    onPaper.every(({ input }) => "panel" in input && input.panel === board.id) &&
    areToldApart(onPaper, board.grid);
  const asked = areAskedTogether ? onPaper : active ? [active] : [];
  // A prompt that was asked for lasts for one move.
  const resettingPen: Pen = {
    ...pen,
    play(...moves) {
      onWanted("");
      return pen.play(...moves);
    },
  };

  return (
    <>
      <div class="others">{children}</div>
      <InTray>
        <Lesson.Provider value={lesson}>
          <Instruction text={asked.map(({ instruction }) => instruction).join(" ") || prompts[0]?.instruction} />
        </Lesson.Provider>
        {onPaper.length > asked.length &&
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
      <div class={`papers ${panels.some(wantsHeight) ? "tall" : ""}`}>
        {panels.map((panel) => (
          <PanelView
            key={panel.id}
            panel={panel}
            prompts={targets.includes(panel.id) ? asked : []}
            echoes={panel !== board}
            pen={resettingPen}
          />
        ))}
      </div>
    </>
  );
}

/** A grid with more columns than this is played zoomed on a phone. */
const MOST_COLUMNS = 20;

/** Whether a window that is taller than wide would show more of it. */
function wantsHeight(panel: GridPanel | ListPanel) {
  if (panel.type === "list") return true;
  const { width, height } = extentOf(panel.grid);
  return height > width || width > MOST_COLUMNS;
}

type PanelViewProps = {
  panel: GridPanel | ListPanel;
  prompts: Prompt[];
  /** Whether another panel asks for the same prompts, and has the buttons for them. */
  echoes: boolean;
  pen: Pen;
};

function PanelView({ panel, prompts, echoes, pen }: PanelViewProps) {
  const prompt = prompts.at(0);
  // The same picker stays between turns, so that it keeps its zoom and the keyboard's place.
  const picksPlaces = useRef(false);
  if (prompt) picksPlaces.current = prompts.length > 1 || prompt.input.type === "places";
  const picker = (grid: GridPanel) => {
    if (picksPlaces.current) return <GridPlacePicker panel={grid} prompts={prompts} pen={pen} />;
    return isAnsweredAt("grid", prompt) ? pickerFor(prompt, grid, pen, echoes) : idlePicker(grid, pen);
  };
  const tallies = panel.type === "grid" && prompt?.input.type !== "pieces" ? panel.tallies : [];
  return (
    <section data-panel={panel.id} class={`paper panel of-${panel.type} ${prompt ? "in-play" : ""}`}>
      <header>
        <div class="panel-title">
          <h2>{panel.title}</h2>
          {tallies.filter(isOfPictures).map(tallyView)}
        </div>
        <div class="tallies">{tallies.filter((tally) => !isOfPictures(tally)).map(tallyView)}</div>
      </header>
      {panel.type === "list" && <WrittenLines panel={panel} />}
      {panel.type === "grid" && picker(panel)}
    </section>
  );
}

const tallyView = (tally: Tally) => <TallyView tally={tally} />;

function pickerFor(prompt: PromptAt<"grid">, panel: GridPanel, pen: Pen, echoes: boolean): VNode {
  const { input } = prompt;
  switch (input.type) {
    case "cells":
      return <CellPicker panel={panel} prompt={prompt} pen={pen} echoes={echoes} />;
    case "edges":
      return <EdgePicker panel={panel} prompt={prompt} input={input} pen={pen} />;
    case "places":
      return <GridPlacePicker panel={panel} prompts={[prompt]} pen={pen} />;
    case "pieces":
      return <Arranger panel={panel} prompt={prompt} input={input} pen={pen} />;
    case "trail":
      return <TrailPicker panel={panel} prompt={prompt} input={input} pen={pen} />;
  }
}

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
