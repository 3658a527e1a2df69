/** Fewer words in common than this may be chance. */
const LEAST_SHARED = 2;
/** A digit stays with the word before it, so that “Player 1” counts as one name. */
const BETWEEN_WORDS = / (?!\d[ ’])/;

function sharedStart(one: string[], other: string[]): number {
  const most = Math.min(one.length, other.length) - 1;
  const first = one.findIndex((word, index) => index >= most || word !== other[index]);
  return first < LEAST_SHARED ? 0 : first;
}

/** Joins neighbouring sentences that begin alike, and says their beginning once. */
export function condensed(sentences: string[]) {
  const runs: string[][][] = [];
  for (const words of sentences.map((sentence) => sentence.split(BETWEEN_WORDS))) {
    const run = runs.at(-1);
    const shared = run ? sharedStart(run[0], words) : 0;
    if (run && shared > 0 && (run.length === 1 || shared >= startOf(run))) run.push(words);
    else runs.push([words]);
  }
  return runs.map((run) =>
    run
      .map((words, index) => words.slice(index === 0 ? 0 : startOf(run)).join(" "))
      .reduce((said, next) => `${said.replace(/\.$/, ";")} ${next}`),
  );
}

const startOf = ([first, ...others]: string[][]) => Math.min(...others.map((words) => sharedStart(first, words)));
