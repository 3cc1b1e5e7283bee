/** What happened between a person's last turn and this one. */

import { count, listed } from "../lib/text";
import type { LogItem } from "../protocol";

const MOST_CITIES_NAMED = 3;

const opensTurn = (item: LogItem) => item.entries.some(({ kind }) => kind === "turn");

/** The moves after `lastActed`, which are the viewer's own once `ownTurn` has begun. */
export function missed(log: readonly LogItem[], lastActed: number, ownTurn: boolean): LogItem[] {
  const end = ownTurn ? (log.findLast(opensTurn)?.move ?? 0) : Infinity;
  const items = log.filter(({ move }) => move > lastActed && move <= end);
  // A turn's heading is the last entry of the move before it.
  const heading = log[lastActed]?.entries.filter(({ kind }) => kind === "turn") ?? [];
  return items.map((item, index) => (index > 0 ? item : { ...item, entries: [...heading, ...item.entries] }));
}

/** The news in a line, gravest first. */
export function headline(items: readonly LogItem[], nameOf: (id: string) => string): string {
  const entries = items.flatMap((item) => item.entries);
  const all = (kind: string) => entries.filter((entry) => entry.kind === kind);
  const named = (kind: string, key: "city" | "color") => [...new Set(all(kind).map((it) => nameOf(it[key] ?? "")))];
  const places = (kind: string) => {
    const cities = named(kind, "city");
    return cities.length > MOST_CITIES_NAMED ? `${cities.length} cities` : listed(cities);
  };
  const news: Record<string, () => string> = {
    epidemic: () => count(all("epidemic").length, "Epidemic"),
    outbreak: () => `outbreak in ${places("outbreak")}`,
    overrun: () => `${places("overrun")} overrun`,
    cure: () => `breakthrough on ${listed(named("cure", "color"))}`,
    eradicated: () => `${listed(named("eradicated", "color"))} eradicated`,
    cube: () => `${places("cube")} infected`,
    remove: () => `${places("remove")} treated`,
  };
  const told = Object.entries(news).flatMap(([kind, tell]) => (all(kind).length > 0 ? tell() : []));
  return told.join(" · ") || count(items.length, "move");
}
