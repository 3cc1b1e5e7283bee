/** Steps the pieces through the referee's journal, so that a move can be shown one entry at a time. */
import type { MapEntry, Pieces } from "./types";

const MILLIS: Partial<Record<string, number>> = {
  pawn: 320,
  flip: 520,
  cube: 300,
  stopped: 650,
  outbreak: 850,
  overrun: 850,
  epidemic: 1000,
  remove: 300,
  "cube-moved": 450,
  station: 400,
  hospital: 400,
  rail: 350,
  water: 350,
  prevention: 300,
  quarantine: 550,
  lift: 400,
};

/** How long the map takes to show an entry; 0 if it has nothing to show. */
export function entryMillis(entry: MapEntry): number {
  return MILLIS[entry.kind] ?? 0;
}

function withCubes<P extends Pieces>(pieces: P, city: string, color: string, change: number): P {
  const count = Math.max(0, (pieces.cubes?.[city]?.[color] ?? 0) + change);
  return { ...pieces, cubes: { ...pieces.cubes, [city]: { ...pieces.cubes?.[city], [color]: count } } };
}

function withWater<P extends Pieces>(pieces: P, region: string, change: number): P {
  return { ...pieces, water: { ...pieces.water, [region]: Math.max(0, (pieces.water?.[region] ?? 0) + change) } };
}

/** The pieces after an entry. Other keys of a view are kept, and the argument is not changed. */
export function applyEntry<P extends Pieces>(pieces: P, entry: MapEntry): P {
  const [city, color, from, to, region] = [entry.city, entry.color, entry.from, entry.to, entry.region].map(
    (id) => id ?? "",
  );
  const count = entry.count ?? 1;
  switch (entry.kind) {
    case "turn":
      return { ...pieces, turn: entry.seat };
    case "pawn":
      return {
        ...pieces,
        players: pieces.players.map((player, i) => (`p${i + 1}` === entry.seat ? { ...player, city: to } : player)),
      };
    case "cube":
      return withCubes(pieces, city, color, 1);
    case "remove":
      return withCubes(pieces, city, color, -count);
    case "cube-moved":
      return withCubes(withCubes(pieces, from, color, -1), to, color, 1);
    case "stopped":
      return entry.by === "water" && region ? withWater(pieces, region, -1) : pieces;
    case "station":
      return { ...pieces, stations: [...(pieces.stations ?? []).filter((other) => other !== from), city] };
    case "hospital":
      return { ...pieces, hospitals: { ...pieces.hospitals, [color]: city } };
    case "rail":
      return { ...pieces, rails: [...(pieces.rails ?? []), [from, to]] };
    case "water":
      return withWater(pieces, region, count);
    case "prevention":
      return {
        ...pieces,
        players: pieces.players.map((player) => ("prevention" in player ? { ...player, prevention: region } : player)),
      };
    case "quarantine":
      return { ...pieces, quarantined: [...(pieces.quarantined ?? []), city] };
    case "lift":
      return { ...pieces, quarantined: pieces.quarantined?.filter((other) => other !== city) };
    default:
      return pieces;
  }
}
