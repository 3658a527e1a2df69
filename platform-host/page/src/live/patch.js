/** @import { Operation } from "./types.js" */

/**
 * Applies the server's JSON Patch to a copy. What it leaves alone is shared with the original.
 * @template T
 * @param {T} document
 * @param {Operation[]} patch
 * @returns {T}
 */
export function patched(document, patch) {
  return patch.reduce((now, operation) => changed(now, operation.path.split("/").slice(1), operation), document);
}

/** @type {(node: any, steps: string[], operation: Operation) => any} */
function changed(node, [step, ...deeper], operation) {
  const copy = Array.isArray(node) ? [...node] : { ...node };
  if (deeper.length > 0) copy[step] = changed(node[step], deeper, operation);
  else if (operation.op === "add") copy.splice(Number(step), 0, operation.value);
  else if (operation.op === "remove") copy.splice(Number(step), 1);
  else copy[step] = operation.value;
  return copy;
}
