// What this browser keeps between visits.

const unsaved = new Map<string, string>();

/** A browser may forbid storage; then things are remembered until the page closes. */
export function recall(name: string) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string) {
  try {
    localStorage.setItem(name, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
  return value;
}
