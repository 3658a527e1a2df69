import { useState } from "preact/hooks";
import { Icon } from "../base/icon";
import { t } from "../base/words";
import { play, soundIsOn, switchSound } from "./sounds";

export function SoundSwitch() {
  const [on, setOn] = useState(soundIsOn);
  const flip = () => {
    switchSound(!on);
    setOn(!on);
    play("gain");
  };
  return (
    <button
      type="button"
      class="quiet"
      role="switch"
      aria-checked={on}
      aria-label={t("sound")}
      title={t("sound")}
      onClick={flip}
    >
      <Icon name={on ? "sound" : "silence"} />
    </button>
  );
}
