import { t } from "../../base/words";
import { LEVELS, type Level } from "./lineup";

/** How strong the computer is, in every seat that it plays. */
export function LevelPicker({ level, onPick }: { level: Level; onPick: (level: Level) => void }) {
  return (
    <fieldset class="levels">
      <legend>{t("level.title")}</legend>
      {LEVELS.map((each) => (
        <label>
          <input type="radio" name="level" checked={each === level} onChange={() => onPick(each)} />
          {t(`level.${each}`)}
        </label>
      ))}
    </fieldset>
  );
}
