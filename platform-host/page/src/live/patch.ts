import type { PatchOperation } from "../base/wire";

/** Applies the server's JSON Patch to a copy. What it leaves alone is shared with the original. */
export function patched<T>(document: T, patch: PatchOperation[]): T {
  return patch.reduce((now, operation) => changed(now, operation.path.split("/").slice(1), operation) as T, document);
}

/** The server adds and removes only the items of lists. */
function changed(node: unknown, [step, ...deeper]: string[], operation: PatchOperation): unknown {
  if (step === undefined) return operation.op === "remove" ? undefined : operation.value;
  if (!Array.isArray(node)) {
    const fields = node as Record<string, unknown>;
    return { ...fields, [step]: changed(fields[step], deeper, operation) };
  }
  const index = Number(step);
  if (deeper.length > 0 || operation.op === "replace") return node.with(index, changed(node[index], deeper, operation));
  return operation.op === "add" ? node.toSpliced(index, 0, operation.value) : node.toSpliced(index, 1);
}
