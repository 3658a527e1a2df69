// Buttons that change a club, and then show it as it has become.

import type { ComponentChildren } from "preact";
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { Dialog, Problem } from "../../base/parts";
import { useAction } from "../../base/requests";

export const Reload = createContext(() => {});

type Work = () => Promise<unknown>;

/** @param onDone is called if the work succeeds */
export function useCommand(onDone?: () => void) {
  const reload = useContext(Reload);
  const { busy, failure, run } = useAction();
  const command = (work: Work) =>
    run(async () => {
      await work();
      onDone?.();
      reload();
    });
  return { busy, failure, command };
}

type CommandProps = {
  work: Work;
  primary?: boolean;
  disabled?: boolean;
  onDone?: () => void;
  children: ComponentChildren;
};

export function Command({ work, primary, disabled, onDone, children }: CommandProps) {
  const { busy, failure, command } = useCommand(onDone);
  return (
    <>
      <button type="button" class={primary ? "primary" : ""} disabled={busy || disabled} onClick={() => command(work)}>
        {children}
      </button>
      <Problem text={failure} />
    </>
  );
}

/** A command that asks first. */
export function Confirmed({ label, question, work }: { label: string; question: string; work: Work }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <p>{question}</p>
          <Command primary work={work} onDone={() => setAsking(false)}>
            {label}
          </Command>
        </Dialog>
      )}
    </>
  );
}
