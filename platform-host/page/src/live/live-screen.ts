import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { withStampsDrawn } from "../base/stamps";
import { Connection, type Reception } from "./connection";

/**
 * Keeps a connection to a match for as long as the component is shown.
 * @param alone the seat that has a shared screen to itself
 */
export function useLiveScreen(
  id: string,
  alone: number | null,
  language: string,
): Reception & { connection: Connection } {
  const [, repaint] = useState({});
  const connection = useMemo(() => new Connection(id, repaint), [id]);

  useLayoutEffect(() => connection.follow(alone, language), [connection, alone, language]);
  useLayoutEffect(() => {
    const shown = new AbortController();
    const { signal } = shown;
    const check = () => connection.check();
    for (const event of ["online", "offline"]) addEventListener(event, check, { signal });
    for (const event of ["visibilitychange", "resume"]) document.addEventListener(event, check, { signal });
    document.addEventListener("visibilitychange", () => connection.reportSight(), { signal });
    return () => {
      shown.abort();
      connection.close();
    };
  }, [connection]);

  // A screen that was drawn for other eyes is never shown, not even while the right one is on its way.
  const { screen, ...rest } = connection.reception;
  return { ...rest, connection, screen: screen?.alone === alone ? withStampsDrawn(screen) : undefined };
}
