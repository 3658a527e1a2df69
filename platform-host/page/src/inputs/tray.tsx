// The one place under the paper where a turn's buttons lie, whichever input they belong to.

import { type ComponentChildren, createContext, Fragment } from "preact";
import { useContext, useId, useLayoutEffect, useState } from "preact/hooks";

type Shelf = { contents: Map<string, ComponentChildren>; repaint?: (anew: object) => void };

const TrayOfTheScene = createContext<Shelf>({ contents: new Map() });

/** Puts the tray after its children. */
export function WithTray({ children }: { children: ComponentChildren }) {
  const [shelf] = useState(() => ({ contents: new Map() }));
  return (
    <TrayOfTheScene.Provider value={shelf}>
      {children}
      <Tray shelf={shelf} />
    </TrayOfTheScene.Provider>
  );
}

/** Its children are shown in the tray. A primary button goes last there, so that it is always in the same corner. */
export function InTray({ children }: { children: ComponentChildren }) {
  const shelf = useContext(TrayOfTheScene);
  const id = useId();
  useLayoutEffect(() => {
    shelf.contents.set(id, children);
    shelf.repaint?.({});
  });
  useLayoutEffect(
    () => () => {
      shelf.contents.delete(id);
      shelf.repaint?.({});
    },
    [],
  );
  return null;
}

function Tray({ shelf }: { shelf: Shelf }) {
  shelf.repaint = useState({})[1];
  return (
    <div class="tray">
      {[...shelf.contents].map(([id, content]) => (
        <Fragment key={id}>{content}</Fragment>
      ))}
    </div>
  );
}
