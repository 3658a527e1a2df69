import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Pen } from "../base/types";
import type { Prompt, SheetPanel } from "../base/wire";
import { t } from "../base/words";
import { FoldingSheet } from "../paper/sheet/folding-sheet";
import { boxAt, NO_SIZE } from "../paper/sheet/geometry";
import { penInWords } from "../paper/sheet/in-words";
import { SheetPaper } from "../paper/sheet/sheet-paper";
import { SpokenPen, useShownSheet } from "../paper/sheet/spoken";
import { ZoomableSheet } from "../paper/sheet/zoomable-sheet";
import { type Aim, useAim } from "./aim";
import { AimLayer } from "./aim-layer";
import { useChoice } from "./choice";
import { moveOf, type Slip } from "./gesture";
import { Hint } from "./hint";
import { Instruction } from "./instruction";
import { PlainPrompts } from "./plain-prompts";
import { InTray } from "./tray";

const NUDGES = [
  ["ArrowLeft", "left", "←"],
  ["ArrowUp", "up", "↑"],
  ["ArrowDown", "down", "↓"],
  ["ArrowRight", "right", "→"],
];

type OrdersProps = {
  panel: SheetPanel;
  folded?: SheetPanel;
  prompts: Prompt[];
  pen: Pen;
  slip: Slip | null;
  onSlip: (slip: Slip | null) => void;
};

/** A turn on a sheet. The first move that needs no answer is taken to end it, and its button keeps the corner. */
export function Orders({ panel, folded, prompts, pen, slip, onSlip }: OrdersProps) {
  const choice = useChoice(prompts, panel.lastFold?.number ?? 0);
  const aim = useAim(panel, choice, pen, onSlip);
  const shown = useShownSheet(panel);
  const hint = useContext(Hint);
  const surface = useRef<SVGRectElement>(null);
  const [keyChoices, setKeyChoices] = useState(0);
  const { active, chosen, offered, subjects, units } = choice;
  const { placed, hinted, covered } = aim;

  const choose = (subject?: string, verb?: string) => {
    onSlip(null);
    choice.choose(subject, verb);
  };
  const chooseByKey: typeof choose = (subject, verb) => {
    choose(subject, verb);
    setKeyChoices((count) => count + 1);
  };
  // The focus moves with the render. A frame later, it could be taken from under the next key.
  useLayoutEffect(() => {
    if (keyChoices > 0) surface.current?.focus({ preventScroll: true });
  }, [keyChoices]);
  const verbButton = (prompt: Prompt) => (
    <button
      type="button"
      key={prompt.verb}
      class="verb"
      aria-pressed={prompt === active}
      onClick={(event: MouseEvent) => (event.detail === 0 ? chooseByKey : choose)(chosen?.id, prompt.verb)}
    >
      {prompt.label}
    </button>
  );

  const ending = aim.confirms ? undefined : prompts.find(({ input }) => input.type === "none");
  // A mark that is on the paper counts, confirmed or not.
  const end = () => ending && pen.play(...(placed && chosen ? [moveOf(placed)] : []), ending.verb);
  const pointed = placed ?? hinted;
  const idle = subjects.length > 0 ? t("aim.choose") : prompts[0]?.instruction;
  return (
    <>
      <Instruction text={folded ? t("fold.skip") : (active?.instruction ?? idle)} slip={slip?.reason} />
      {covered && (
        <button type="button" class="aim-here" onClick={() => aim.draw([covered])}>
          {t("aim.here", covered.prompt.input.subject?.name ?? covered.prompt.label)}
        </button>
      )}
      <ZoomableSheet panel={panel} follow={pointed ? boxAt(NO_SIZE, pointed.at) : chosen?.box}>
        {folded?.lastFold ? (
          <FoldingSheet key={folded.lastFold.number} before={panel} after={folded} fold={folded.lastFold} />
        ) : (
          <SheetPaper panel={panel}>
            {(active || units.length > 0) && (
              <AimLayer
                panel={panel}
                choice={choice}
                aim={aim}
                busy={pen.busy}
                surface={surface}
                onChosenByKey={chooseByKey}
              />
            )}
          </SheetPaper>
        )}
      </ZoomableSheet>
      <SpokenPen
        sentences={
          placed
            ? [...penInWords(placed.at, placed.prompt.input, shown), ...(aim.stopped ? [t("pen.stopped")] : [])]
            : []
        }
      />
      <InTray>
        <div class="orders">
          {ending && (
            <button
              type="button"
              key={ending.verb}
              class={`primary ${hint?.verb === ending.verb ? "hinted" : ""}`}
              disabled={pen.busy}
              onClick={end}
            >
              {ending.label}
            </button>
          )}
          {aim.confirms && <ConfirmButtons aim={aim} label={active?.label ?? ""} busy={pen.busy} />}
          <div class="verbs">{(chosen || offered.length > 1) && offered.map(verbButton)}</div>
          <PlainPrompts prompts={prompts.filter((prompt) => prompt !== ending)} pen={pen} />
        </div>
      </InTray>
    </>
  );
}

function ConfirmButtons({ aim: { placed, nudge, draw }, label, busy }: { aim: Aim; label: string; busy: boolean }) {
  return (
    <>
      {NUDGES.map(([arrow, name, sign]) => (
        <button type="button" aria-label={t(`aim.nudge.${name}`)} disabled={!placed} onClick={() => nudge(arrow, 1)}>
          {sign}
        </button>
      ))}
      <button type="button" class="primary" disabled={!placed || busy} onClick={() => placed && draw([placed])}>
        {label}
      </button>
    </>
  );
}
