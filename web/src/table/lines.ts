import type { Entry } from "../protocol";

export type Line = Entry & { times: number };

/** The entries that say something, with a sentence that repeats said once. */
export function linesOf(entries: Entry[]): Line[] {
  const lines: Line[] = [];
  for (const entry of entries.filter(({ text }) => text)) {
    const last = lines.at(-1);
    if (last?.text === entry.text) last.times += 1;
    else lines.push({ ...entry, times: 1 });
  }
  return lines;
}
