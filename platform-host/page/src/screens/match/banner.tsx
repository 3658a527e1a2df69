import { Icon } from "../../base/icon";
import type { Screen } from "../../base/wire";
import { t } from "../../base/words";
import { isLost, isWon, peopleAt } from "../../live/people";

type BannerProps = {
  screen: Screen;
  folding: boolean;
  pen: ReturnType<typeof import("../../live/pen").usePen>;
  hinting: ReturnType<typeof import("./hinting").useHinting>;
  onMenu: () => void;
  onRemark?: () => void;
};

/** Whose turn it is, and the buttons that every game has. */
export function Banner({ screen, folding, pen, hinting, onMenu, onRemark }: BannerProps) {
  const { mayTakeBack, mayHint } = screen;
  const playing = !screen.over && peopleAt(screen).length > 0;
  const resting = folding || pen.busy;
  const sign = signOf(screen);
  return (
    <header class={`paper banner ${screen.over ? "over" : ""}`}>
      <span key={sign} class="turn-sign">
        <Icon name={sign} />
      </span>
      <h1 aria-live="polite">
        <span class="aside">{nameOf(screen)}</span>{" "}
        <span class="headline">{folding ? t("match.folding") : screen.headline}</span>
      </h1>
      {playing && (
        <Tool
          icon="undo"
          label={t("match.take-back")}
          disabled={resting || !mayTakeBack}
          onClick={() => mayTakeBack && pen.playFor(mayTakeBack, "takeback")}
        />
      )}
      {playing && hinting.offered && (
        <Tool
          icon="bulb"
          label={t("match.hint")}
          disabled={resting || hinting.busy || !mayHint || screen.prompts.length === 0}
          onClick={hinting.ask}
        />
      )}
      {onRemark && <Tool icon="speech" label={t("remark.choose")} onClick={onRemark} />}
      <Tool icon="menu" label={t("match.menu")} onClick={onMenu} />
    </header>
  );
}

export const nameOf = ({ name, round }: Screen) => (round > 1 ? t("match.round", name, round) : name);

/** Says in a picture what the headline says in words. */
function signOf(screen: Screen) {
  if (!screen.over) return screen.prompts.length > 0 || screen.handOver ? "finger" : "waiting";
  if (isWon(screen)) return "cup";
  return isLost(screen) ? "sad" : "scales";
}

type ToolProps = {
  icon: "undo" | "bulb" | "speech" | "menu";
  label: string;
  disabled?: boolean;
  onClick: () => unknown;
};

function Tool({ icon, label, disabled, onClick }: ToolProps) {
  return (
    <button type="button" class={`tool for-${icon}`} title={label} disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
