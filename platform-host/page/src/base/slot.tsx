import { type ComponentChildren, createContext, Fragment } from "preact";
import { useContext, useId, useLayoutEffect, useState } from "preact/hooks";

type Contents = { byId: Map<string, ComponentChildren>; repaint?: (anew: object) => void };

/**
 * A place on the screen that components elsewhere in the tree can fill. Within one `Scope`, the children of every `Fill`
 * are shown by the `Outlet`.
 */
export function createSlot() {
  const Context = createContext<Contents>({ byId: new Map() });

  function Scope({ children }: { children: ComponentChildren }) {
    const [contents] = useState<Contents>(() => ({ byId: new Map() }));
    return <Context.Provider value={contents}>{children}</Context.Provider>;
  }

  function Fill({ children }: { children: ComponentChildren }) {
    const contents = useContext(Context);
    const id = useId();
    useLayoutEffect(() => {
      contents.byId.set(id, children);
      contents.repaint?.({});
    });
    useLayoutEffect(
      () => () => {
        contents.byId.delete(id);
        contents.repaint?.({});
      },
      [],
    );
    return null;
  }

  function Outlet() {
    const contents = useContext(Context);
    contents.repaint = useState({})[1];
    return [...contents.byId].map(([id, children]) => <Fragment key={id}>{children}</Fragment>);
  }

  return { Scope, Fill, Outlet };
}
