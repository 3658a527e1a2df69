/** Pen strokes in a box 24 by 24. */
const STROKES = {
  again: "M19 12a7 7 0 1 1-2.4-5.3M17.5 2.5v4.7h-4.7",
  bell: "M4.5 17.5q2-2 2-7.5a5.5 5.5 0 0 1 11 0q0 5.5 2 7.5zM10 20.5q2 1.5 4 0",
  bin: "M4 6.5h16M9.5 6V3.5h5V6M6 6.5l1 14h10l1-14M10 10.5v6M14 10.5v6",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0C18 12 15 13 15 15z",
  closer: "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6M7 10h6M10 7v6",
  down: "M5 9l7 7 7-7",
  eye: "M2 12q10-13 20 0-10 13-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  farther: "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6M7 10h6",
  hidden: "M2 10q10 12 20 0M5 13l-2 3M9.5 15.5L8.5 19M14.5 15.5l1 3.5M19 13l2 3",
  home: "M3 12l9-8.5 9 8.5M5.5 10v10.5h13V10M10 20.5v-6h4v6",
  menu: "M4 6h16M4 12h16M4 18h16",
  person: "M8 7.5a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21q1-7 8-7t8 7",
  robot: "M5 8h14v11H5zM12 8V4M9 12v1M15 12v1M9 16h6M2.5 12v3M21.5 12v3",
  sad: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9 9v1M15 9v1M8.5 16.5q3.5-3 7 0",
  cup: "M7 3.5h10v6a5 5 0 0 1-10 0zM7 5.5H3.5q0 5.5 4 6M17 5.5h3.5q0 5.5-4 6M12 14.5v4M8 20.5h8l-1-2H9z",
  dice: "M5 4.5l14-.5.5 15.5-15 .3zM8.5 8.5h.1M15.5 8.3h.1M12 12h.1M8.6 15.7h.1M15.6 15.6h.1",
  finger: "M9 14V4a1.6 1.6 0 0 1 3.2 0v6l5.6 1q1.7.5 1.5 2.4L18.3 21H10l-4.8-6.4q-.7-1.9 1.4-1.9L9 15",
  flip: "M12 3v18M8.5 7L3 17h5.5zM15.5 7L21 17h-5.5z",
  formula: "M3 13l3-1.5 3.5 8L14 4.5h7M15.5 11l5 6M20.5 11l-5 6",
  letter: "M3.5 6l17-.3.2 12.6-17.2.2zM4 6.5l8 7 8-7.3",
  list: "M4 6h.1M4 12h.1M4 18h.1M8.5 6H20M8.5 12H20M8.5 18H17",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  plus: "M12 5v14M5 12h14",
  scales: "M12 4v16M8 20h8M5 7h14M2 14l3-7 3 7q-3 2.5-6 0M16 14l3-7 3 7q-3 2.5-6 0",
  squares: "M3 14h18v6H3zM9 20V8h6v12",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4L12 17l-5.7 3.3 1.5-6.4L3 9.6 9.3 9z",
  speech: "M4 4.5h16v11.5h-8.5L7 20v-4H4zM8.5 10.3h.1M12 10.3h.1M15.5 10.3h.1",
  smile: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9 9v1M15 9v1M8 14q4 4.5 8 0",
  gasp: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9 8.5v1M15 8.5v1M10 15a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  heart: "M12 20Q2 13 3.5 7.5C5 3.5 10 3.5 12 8c2-4.5 7-4.5 8.5-.5Q22 13 12 20z",
  cross: "M6 6l12 12M18 6L6 18",
  undo: "M8 4L3.5 8.5 8 13M4 8.5h10a5.5 5.5 0 0 1 0 11H9",
  share: "M12 15V3.5M8 7.5l4-4 4 4M7.5 11H5l.2 9.3 13.8-.2V11h-2.5",
  play: "M7 4.5L19 12 7 19.5z",
  printer: "M7 9V3.5h10V9M7 17H3.5V9h17v8H17M7 13.5h10v7H7z",
  question: "M8.3 8.5a3.8 3.8 0 1 1 5.6 3.3q-1.9 1-1.9 3.2M12 19.5h.1",
  silence: "M3.5 9.5H7l5-4.5v14l-5-4.5H3.5zM16 9.5l5 5M21 9.5l-5 5",
  sound: "M3.5 9.5H7l5-4.5v14l-5-4.5H3.5zM15.5 9q2 3 0 6M18.5 6.5q4 5.5 0 11",
  tick: "M4 13l5.5 6Q13 10 20.5 5",
  turn: "M5 20v-7a6 6 0 0 1 6-6h8M15.5 3l4 4-4 4",
  waiting: "M6 3.5h12M6 20.5h12M7.5 3.5q0 6 4.5 8.5-4.5 2.5-4.5 8.5M16.5 3.5q0 6-4.5 8.5 4.5 2.5 4.5 8.5",
};

/** A small drawing beside words that say the same. `x`, `y` and `size` place it inside another SVG. */
export function Icon({ name, x, y, size }: { name: keyof typeof STROKES; x?: number; y?: number; size?: number }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" x={x} y={y} width={size} height={size} aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
