import type { ComponentChildren, VNode } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Pen } from "../base/types";
import type { Prompt, SheetPanel } from "../base/wire";
import { isAnsweredAt, type PromptAt } from "../inputs/answered-at";
import { CurveDrawer } from "../inputs/curve-drawer";
import type { Slip } from "../inputs/gesture";
import { Instruction } from "../inputs/instruction";
import { Lesson } from "../inputs/lesson";
import { LineDrawer } from "../inputs/line-drawer";
import { Orders } from "../inputs/orders";
import { SheetPlacePicker } from "../inputs/place-picker";
import { PlainPrompts } from "../inputs/plain-prompts";
import { TokenArranger } from "../inputs/token-arranger";
import { InTray } from "../inputs/tray";
import { centreOf, halfOf } from "../paper/sheet/geometry";
import { Mirror } from "../paper/sheet/mirror";
import { SheetRotation, useRotationFor } from "../paper/sheet/rotation";
import { SpokenMarks } from "../paper/sheet/spoken";
import { TallyView } from "../paper/tally";

type SheetSceneProps = {
  panel: SheetPanel;
  folded?: SheetPanel;
  prompts: Prompt[];
  pen: Pen;
  children: ComponentChildren;
};

/**
 * A sheet with its prompts and its rosters.
 * `folded` is the sheet as a fold that is under way will leave it.
 */
export function SheetScene({ panel, folded, prompts, pen, children }: SheetSceneProps) {
  const lesson = useContext(Lesson);
  const [slip, setSlip] = useState<Slip | null>(null);
  useLayoutEffect(() => setSlip(null), [pen.busy]);
  const [first] = prompts;
  const asked = first && "within" in first.input ? halfOf(centreOf(first.input.within), panel) : undefined;
  const rotation = useRotationFor(panel, asked);
  const showsMirror = panel.creased && first?.input.type === "spot" && (lesson || slip?.onOtherHalf);
  const orders = <Orders panel={panel} folded={folded} prompts={prompts} pen={pen} slip={slip} onSlip={setSlip} />;
  const buttons = (
    <InTray>
      <PlainPrompts prompts={prompts} pen={pen} />
    </InTray>
  );

  function controlFor(prompt: PromptAt<"sheet">): VNode {
    const { input } = prompt;
    switch (input.type) {
      case "spot":
        return orders;
      case "tokens":
        return (
          <>
            <Instruction text={prompt.instruction} />
            <TokenArranger key={panel.marks.length} panel={panel} prompt={prompt} input={input} pen={pen} />
            {buttons}
          </>
        );
      case "places":
        return (
          <>
            <Instruction text={prompt.instruction} />
            <SheetPlacePicker panel={panel} prompt={prompt} input={input} pen={pen} />
            {buttons}
          </>
        );
      case "freehand":
        return (
          <>
            {input.ends.length > 0 ? (
              <CurveDrawer
                key={panel.marks.length}
                panel={panel}
                prompt={prompt}
                input={input}
                others={prompts}
                pen={pen}
              />
            ) : (
              <LineDrawer key={JSON.stringify(input)} panel={panel} prompt={prompt} input={input} pen={pen} />
            )}
            {buttons}
          </>
        );
    }
  }

  // The key drops a drag that is under way when the phone is turned, since the finger is then over another place.
  return (
    <SheetRotation.Provider key={rotation} value={rotation}>
      <div class="others">
        {children}
        {showsMirror && asked ? (
          <Mirror key={slip?.reason} own={asked} />
        ) : (
          panel.rosters.length > 0 && <Rosters panel={panel} />
        )}
      </div>
      {isAnsweredAt("sheet", first) ? controlFor(first) : orders}
      <SpokenMarks panel={panel} />
    </SheetRotation.Provider>
  );
}

function Rosters({ panel }: { panel: SheetPanel }) {
  return (
    <div class="paper rosters" tabIndex={0}>
      {panel.rosters.map((roster) => (
        <div class={`ink-${roster.ink}`}>
          <h2>{roster.title}</h2>
          {roster.tallies.map((tally) => (
            <TallyView tally={tally} />
          ))}
        </div>
      ))}
    </div>
  );
}
