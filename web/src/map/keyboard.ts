/** Moving the focus about the map by keys. */
import type { Point } from "./boards";
import { distance } from "./course";

export const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest place in a direction, favouring those that lie straight ahead. */
export function nextToward<P extends Point>(places: P[], from: Point, direction: Point): P | undefined {
  const ahead = (place: Point) => (place.x - from.x) * direction.x + (place.y - from.y) * direction.y;
  const cost = (place: Point) => distance(place, from) ** 2.5 / ahead(place) ** 1.5;
  return places.filter((place) => ahead(place) > 0).sort((a, b) => cost(a) - cost(b))[0];
}

/** The next place in the alphabet whose id starts with a letter, going round. */
export function nextByLetter<P extends { id: string }>(places: P[], from: P, letter: string): P | undefined {
  const matches = places.filter((place) => place.id[0] === letter.toLowerCase()).sort((a, b) => (a.id < b.id ? -1 : 1));
  return matches.find((place) => place.id > from.id) ?? matches[0];
}
