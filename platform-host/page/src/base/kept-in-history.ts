import { useLayoutEffect, useState } from "preact/hooks";

/** State that lies in the browser's entry for this screen, so that Back and a reload find it as it was left. */
export function useKeptInHistory<T>(name: string, fresh: T): [T, (next: T | ((last: T) => T)) => void] {
  const [value, setValue] = useState<T>(() => history.state?.[name] ?? fresh);
  useLayoutEffect(() => keepInHistory(name, value), [value]);
  return [value, setValue];
}

export function keepInHistory(name: string, value: unknown) {
  try {
    history.replaceState({ ...history.state, [name]: value }, "");
  } catch {
    // Safari refuses a burst of these. The next change brings the entry up to date.
  }
}
