/** A sentence about a move. It keeps a name such as B-2 on one line, where a browser would break it at the dash. */
export function Sentence({ text }: { text: string }) {
  return text
    .split(/(\p{L}+-\d+)/u)
    .map((part, index) => (index % 2 === 1 ? <span class="cell-name">{part}</span> : part));
}
