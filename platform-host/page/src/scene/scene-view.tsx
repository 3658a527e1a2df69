import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { ROOMY, useMedia } from "../base/media";
import type { Pen } from "../base/types";
import type { Panel, Prompt } from "../base/wire";
import { panelsOf } from "../inputs/answered-at";
import { Hint } from "../inputs/hint";
import { useKeptFocus } from "../inputs/kept-focus";
import { Lesson, useLesson } from "../inputs/lesson";
import { OverviewSlot } from "../paper/grid/overview";
import { GridScene } from "./grid-scene";
import { useMainPanel } from "./main-panel";
import { SheetScene } from "./sheet-scene";
import { Thumbnails } from "./thumbnails";

type SceneViewProps = {
  panels: Panel[];
  folded?: Panel[];
  prompts: Prompt[];
  pen: Pen;
};

/**
 * Draws any game's panels, and asks for its prompts on them. One panel is the main one. The others are thumbnails,
 * unless there is room for them too.
 */
export function SceneView({ panels, folded, prompts, pen: plainPen }: SceneViewProps) {
  const [lesson, pen] = useLesson(prompts, plainPen);
  const roomy = useMedia(ROOMY);
  const [wanted, setWanted] = useState("");
  const hint = useContext(Hint);
  useLayoutEffect(() => setWanted(hint?.verb ?? ""), [hint]);
  useKeptFocus();

  const onPaper = prompts.filter((prompt) => panelsOf(prompt).length > 0);
  const active = onPaper.find((prompt) => prompt.verb === wanted) ?? onPaper[0];
  const targets = panelsOf(active);
  const [main, setMain] = useMainPanel(panels, targets);
  const grids = panels.filter((panel) => panel.type !== "sheet");
  const sideBySide = roomy || panels.every((panel) => panel.type === "list");
  const large: Panel[] = main && (main.type === "sheet" || !sideBySide) ? [main] : grids;
  const small = panels.filter((panel) => !large.includes(panel));
  const thumbnails = (
    <>
      <Thumbnails
        panels={small}
        target={large.some(({ id }) => targets.includes(id)) ? "" : targets[0]}
        onChoose={setMain}
      />
      <OverviewSlot.Outlet />
    </>
  );

  return (
    <Lesson.Provider value={lesson}>
      <OverviewSlot.Scope>
        <div class="scene">
          {main?.type === "sheet" ? (
            <SheetScene
              key={main.id}
              panel={main}
              folded={folded?.filter((panel) => panel.type === "sheet").find((panel) => panel.id === main.id)}
              prompts={prompts.filter((prompt) => (panelsOf(prompt)[0] ?? main.id) === main.id)}
              pen={pen}
            >
              {thumbnails}
            </SheetScene>
          ) : (
            <GridScene
              panels={grids.filter((panel) => large.includes(panel))}
              prompts={prompts}
              active={active}
              onWanted={setWanted}
              pen={pen}
            >
              {thumbnails}
            </GridScene>
          )}
        </div>
      </OverviewSlot.Scope>
    </Lesson.Provider>
  );
}
