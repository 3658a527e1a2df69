import { useEffect, useState } from "preact/hooks";

export function reasonOf(error: unknown) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Loads a value, and again when an input changes. The last value stays until the next one has come.
 * @param load gets a signal for when its value is no longer wanted
 */
export function useLoaded<T>(
  load: (signal: AbortSignal) => Promise<T>,
  inputs: unknown[],
): { value?: T; failure?: string } {
  const [state, setState] = useState<{ value?: T; failure?: string }>({});
  useEffect(() => {
    const loading = new AbortController();
    const { signal } = loading;
    load(signal).then(
      (value) => signal.aborted || setState({ value }),
      (error) => signal.aborted || setState((last) => ({ value: last.value, failure: reasonOf(error) })),
    );
    return () => loading.abort();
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
