import { Icon } from "../base/icon";
import { Problem } from "../base/parts";
import { useAction } from "../base/requests";
import { t } from "../base/words";
import { pushIsOn, turnPushOff, turnPushOn } from "./push";

/** It is offered where push cannot work too, and a tap then says why. */
export function PushSwitch() {
  const { busy, failure, run } = useAction();
  const on = pushIsOn();
  return (
    <div class="push-switch">
      <button type="button" disabled={busy} onClick={() => run(on ? turnPushOff : turnPushOn)}>
        <Icon name="bell" />
        {t(on ? "push.turn-off" : "push.turn-on")}
      </button>
      <p class="aside" role="status">
        {on && t("push.is-on")}
      </p>
      <Problem text={failure} />
    </div>
  );
}
