/** The places in a game's log that are worth jumping to. */
import type { Entry, LogItem } from "../protocol";

const LANDMARKS = ["epidemic", "outbreak", "overrun", "cure"];

export interface Landmark {
  move: number;
  entry: Entry;
}

/** The first of each kind in a move, so that a chain of outbreaks is one mark. */
export function landmarks(log: LogItem[]): Landmark[] {
  return log.flatMap(({ move, entries }) =>
    LANDMARKS.flatMap((kind) =>
      entries
        .filter((entry) => entry.kind === kind)
        .slice(0, 1)
        .map((entry) => ({ move, entry })),
    ),
  );
}

/** The number of moves after which each turn begins. */
export function turnStarts(log: LogItem[]): number[] {
  const announced = log.filter(({ entries }) => entries.some((entry) => entry.kind === "turn"));
  return [...new Set([0, ...announced.map(({ move }) => move)])];
}

/** A move's number from an address, which may hold anything. */
export function parseMove(text: string | null, last: number): number {
  return Math.min(last, Math.max(0, Math.trunc(Number(text)) || 0));
}
