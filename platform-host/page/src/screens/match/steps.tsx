import { useEffect, useState } from "preact/hooks";
import { get } from "../../base/api";
import { withValue } from "../../base/events";
import { Problem } from "../../base/parts";
import { useLoaded } from "../../base/requests";
import type { Pen } from "../../base/types";
import type { Step } from "../../base/wire";
import { language, t } from "../../base/words";
import { InTray } from "../../inputs/tray";
import { SceneView } from "../../scene/scene-view";
import { News } from "./news";

const STRIDES = new Map(Object.entries({ ArrowLeft: -1, ArrowRight: 1 }));

/** A finished match, move by move, with nothing hidden. */
export function Steps({ matchId, pen, onClose }: { matchId: string; pen: Pen; onClose: () => void }) {
  const [wanted, setWanted] = useState(0);
  const { value: shown, failure } = useStep(matchId, wanted);
  const last = shown?.steps ?? 0;
  const stepBy = (stride: number) => setWanted((now) => Math.max(0, Math.min(now + stride, last)));
  useArrowKeys(stepBy);
  const strider = (label: string, sign: string, stride: number) => (
    // A button that is really disabled would drop the keyboard's focus.
    <button
      type="button"
      aria-label={label}
      aria-disabled={wanted === (stride < 0 ? 0 : last)}
      onClick={() => stepBy(stride)}
    >
      {sign}
    </button>
  );

  return (
    <>
      <News lines={shown?.told ?? []} status={shown ? [t("steps.count", shown.step, last)] : []} />
      <div class="end-notices">
        <Problem text={failure} />
      </div>
      {shown && <SceneView panels={shown.panels} prompts={[]} pen={pen} />}
      <InTray>
        <div class="steps" role="group" aria-label={t("steps.open")}>
          {strider(t("steps.first"), "«", -last)}
          {strider(t("steps.back"), "‹", -1)}
          <input
            type="range"
            ref={takeFocus}
            min="0"
            max={last}
            value={wanted}
            aria-label={t("steps.move")}
            onInput={withValue((value) => setWanted(Number(value)))}
          />
          {strider(t("steps.next"), "›", 1)}
          {strider(t("steps.last"), "»", last)}
          <button type="button" aria-label={t("close")} onClick={onClose}>
            ×
          </button>
        </div>
      </InTray>
    </>
  );
}

/** Asks for one step at a time, and so passes over those that a dragged slider has already left behind. */
function useStep(matchId: string, wanted: number): { value?: Step; failure?: string } {
  const [asked, setAsked] = useState(wanted);
  const loaded = useLoaded(
    () => get("/api/matches/{id}/steps/{step}", { path: { id: matchId, step: asked } }),
    [asked, language()],
  );
  const answered = loaded.value?.step === asked || loaded.failure !== undefined;
  useEffect(() => {
    if (answered) setAsked(wanted);
  }, [answered, wanted]);
  return loaded;
}

/** Left and right work anywhere but in what has its own use for them. */
function useArrowKeys(stepBy: (stride: number) => void) {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const stride = STRIDES.get(event.key);
      const taken = event.target instanceof Element && event.target.closest("input, dialog, .scene");
      if (stride && !taken && !event.altKey && !event.ctrlKey && !event.metaKey) stepBy(stride);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

function takeFocus(slider: HTMLElement | null) {
  slider?.focus();
}
