import type { Tally } from "../base/wire";

export function TallyView({ tally }: { tally: Tally }) {
  return (
    <p class="tally">
      <span>{tally.label}</span>
      <span class="bars" aria-hidden="true">
        {tally.bars.map((bar) => (
          <Bar {...bar} />
        ))}
      </span>
    </p>
  );
}

export function Bar({ length, crossedOut, shape }: Tally["bars"][number]) {
  const boxes = shape
    ?.split("/")
    .flatMap((signs, row) =>
      [...signs].map(
        (sign, column) =>
          sign !== "." && <i class={sign === "H" ? "marked" : ""} style={{ gridArea: `${row + 1} / ${column + 1}` }} />,
      ),
    );
  return (
    <span class={`bar ${shape ? "shaped" : ""} ${crossedOut ? "crossed-out" : ""}`}>
      {boxes ?? Array.from({ length }, () => <i />)}
    </span>
  );
}
