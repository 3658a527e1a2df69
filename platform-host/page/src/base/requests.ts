import { useEffect, useState } from "preact/hooks";

export function reasonOf(error: unknown) {
  return error instanceof Error ? error.message : String(error);
}

/** Loads a value, and again when an input changes. The last value stays until the next one has come. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): { value?: T; failure?: string } {
  const [state, setState] = useState<{ value?: T; failure?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState((last) => ({ value: last.value, failure: reasonOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return state;
}

/**
 * Follows a value once it has stopped changing, so that typing sends no request for each letter.
 * @param pause in milliseconds
 */
export function useSettled<T>(value: T, pause: number) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), pause);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** Runs what a button does, and keeps the reason if it fails. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);
  async function run<T>(work: () => Promise<T>) {
    setBusy(true);
    setError(null);
    try {
      return await work();
    } catch (thrown) {
      setError(thrown);
      return null;
    } finally {
      setBusy(false);
    }
  }
  return { busy, error, failure: error === null ? "" : reasonOf(error), run };
}
