import type { Ref } from "preact";
import { HANDLES_DRAGS, isPress } from "../base/events";
import type { SheetPanel, Subject } from "../base/wire";
import { t } from "../base/words";
import { asRect, dashesThrough } from "../paper/sheet/geometry";
import { Shapes } from "../paper/sheet/sheet-paper";
import type { Aim } from "./aim";
import type { Choice } from "./choice";
import { type Mark, NEAR } from "./gesture";

/** Four hairs that point at a mark from beyond the finger on it. */
const SIGHTS = "M0-9v-20M0 9v20M-9 0h-20M9 0h20";

type AimLayerProps = {
  panel: SheetPanel;
  choice: Choice;
  aim: Aim;
  busy: boolean;
  surface: Ref<SVGRectElement>;
  onChosenByKey: (subject: string) => void;
};

/** What lies over a sheet while orders are given on it: who can act, how far they reach, and the pen. */
export function AimLayer({ panel, choice, aim, busy, surface, onChosenByKey }: AimLayerProps) {
  const { active, subjects, chosen } = choice;
  const { within, reach } = (aim.marks.at(-1)?.prompt ?? active)?.input ?? {};
  const whole = { width: panel.width, height: panel.height };

  const inked = ({ prompt: { input }, at }: Mark) => (
    <>
      {input.dashes && (
        <g clip-path="url(#within)">
          <Shapes shapes={dashesThrough(input.dashes, at, panel.width + panel.height)} />
        </g>
      )}
      <g class="nib">
        <Shapes shapes={input.pen} at={at} />
      </g>
      {aim.hidden && !input.carries && <path class="sights" d={SIGHTS} transform={`translate(${at.x} ${at.y})`} />}
    </>
  );
  const handle = (subject: Subject) => (
    <rect
      key={subject.id}
      class="handle"
      rx="6"
      {...asRect(subject.box)}
      data-drags
      role="button"
      tabindex={0}
      aria-label={subject.name}
      aria-pressed={subject === chosen}
      onKeyDown={(event: KeyboardEvent) => isPress(event) && onChosenByKey(subject.id)}
      onClick={(event: MouseEvent) => event.detail === 0 && onChosenByKey(subject.id)}
    />
  );

  return (
    <g class="aim" {...aim.pointer} {...HANDLES_DRAGS}>
      {within && (
        <clipPath id="within">
          <rect {...asRect(within)} />
        </clipPath>
      )}
      {reach && (
        <circle class="reach" clip-path="url(#within)" cx={reach.centre.x} cy={reach.centre.y} r={reach.diameter / 2} />
      )}
      {aim.hinted && (
        <g class="hinted-mark">
          <circle class="ring" cx={aim.hinted.at.x} cy={aim.hinted.at.y} r={NEAR} />
          {inked(aim.hinted)}
        </g>
      )}
      {aim.covered && <circle class="covered-spot" cx={aim.covered.at.x} cy={aim.covered.at.y} r="3" />}
      <g>{aim.marks.map(inked)}</g>
      {active ? (
        <>
          <rect
            class="surface"
            ref={surface}
            {...whole}
            tabindex={0}
            role="application"
            aria-label={`${active.instruction} ${t("aim.pen")}`}
            aria-busy={busy}
            onKeyDown={aim.onKeyDown}
          />
          <rect class="bounds" {...asRect(active.input.within)} data-drags />
        </>
      ) : (
        <rect class="bounds" {...whole} />
      )}
      <g>{subjects.map(handle)}</g>
    </g>
  );
}
