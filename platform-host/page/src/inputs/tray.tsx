// The one place under the paper where a turn's buttons lie, whichever input they belong to.

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { createSlot } from "../base/slot";

const slot = createSlot();

/** Its children are shown in the tray. A primary button goes last there, so that it is always in the same corner. */
export const InTray = slot.Fill;

/** Puts the tray after its children. While `waiting`, the tray keeps the height that it had, so the paper stays put. */
export function WithTray({ waiting, children }: { waiting: boolean; children: ComponentChildren }) {
  const tray = useRef<HTMLDivElement>(null);
  const minHeight = useMemo(() => (waiting ? tray.current?.getBoundingClientRect().height : undefined), [waiting]);
  return (
    <slot.Scope>
      {children}
      <div class="tray" ref={tray} style={{ minHeight: minHeight && `${minHeight}px` }}>
        <slot.Outlet />
      </div>
    </slot.Scope>
  );
}
