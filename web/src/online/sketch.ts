/** A drawn plan is lines of cities. The last line is the one being drawn, and may be empty. */

import type { Arrow } from "../map";

export type Sketch = string[][];

/** A second press on the line's last city ends the line. */
export function extend(sketch: Sketch, city: string): Sketch {
  const line = sketch.at(-1) ?? [];
  return line.at(-1) === city ? endLine(sketch) : [...sketch.slice(0, -1), [...line, city]];
}

export function endLine(sketch: Sketch): Sketch {
  return [...finished(sketch), []];
}

export function shorten(sketch: Sketch): Sketch {
  const lines = sketch.filter((line) => line.length > 0);
  return [...lines.slice(0, -1), lines.at(-1)?.slice(0, -1) ?? []];
}

/** The lines that lead somewhere. */
export function finished(sketch: Sketch): Sketch {
  return sketch.filter((line) => line.length > 1);
}

/** Numbered in the order in which they were drawn. */
export function arrowsOf(sketch: Sketch, pawn: string): Arrow[] {
  return sketch
    .flatMap((line) => line.slice(1).map((to, leg) => ({ from: line[leg], to })))
    .map((leg, index) => ({ ...leg, pawn, kind: "plan", label: String(index + 1) }));
}
