// What this browser keeps between visits.

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * A browser may forbid storage; then things are remembered until the page closes.
 * @param {string} name
 */
export function recall(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
  return value;
}
