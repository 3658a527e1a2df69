import { useState } from "preact/hooks";
import { html } from "../html.js";
import { Icon } from "../icon.js";
import { t } from "../words.js";
import { play, soundIsOn, switchSound } from "./sounds.js";

export function SoundSwitch() {
  const [on, setOn] = useState(soundIsOn);
  const flip = () => {
    switchSound(!on);
    setOn(!on);
    play("gain");
  };
  return html`
    <button type="button" class="quiet" role="switch" aria-checked=${on} aria-label=${t("sound")} title=${t("sound")} onClick=${flip}>
      <${Icon} name=${on ? "sound" : "silence"} />
    </button>`;
}
