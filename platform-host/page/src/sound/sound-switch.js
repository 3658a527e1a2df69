import { useState } from "preact/hooks";
import { html } from "../base/html.js";
import { Icon } from "../base/icon.js";
import { t } from "../base/words.js";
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
