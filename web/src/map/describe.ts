/** What stands on the map, in words, for screen readers and tooltips. */
import type { Board, City, Region } from "./boards";
import type { MapProps, Odds, Pieces } from "./types";

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Never rounds a real chance to 0% or a doubt to 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return `${chance < 1 ? Math.min(99, Math.round(chance * 100)) : 100}%`;
}

export function seatsIn(pieces: Pieces, city: string): string[] {
  return pieces.players.flatMap((player, i) => (player.city === city ? [`p${i + 1}`] : []));
}

export function hospitalsIn(pieces: Pieces, city: string): string[] {
  return Object.keys(pieces.hospitals ?? {}).filter((color) => pieces.hospitals?.[color] === city);
}

export function isGuarded(pieces: Pieces, region: string): boolean {
  return pieces.players.some((player) => player.prevention === region);
}

export function seatName(seat: string, names: MapProps["names"]): string {
  return names?.[seat] || `Player ${seat.slice(1)}`;
}

export function cityFacts(
  board: Board,
  city: City,
  pieces: Pieces,
  names: MapProps["names"],
  odds?: Odds | null,
): string[] {
  const disease = (color: string) => (board.diseases[color] ? `${color} (${board.diseases[color]})` : color);
  const chance = odds?.[city.id];
  return [
    ...Object.entries(pieces.cubes?.[city.id] ?? {}).map(
      ([color, count]) => count && plural(count, `${disease(color)} cube`),
    ),
    pieces.quarantined?.includes(city.id) && "Sealed by a quarantine",
    pieces.stations?.includes(city.id) && "Research station",
    ...hospitalsIn(pieces, city.id).map((color) => `Hospital for ${disease(color)}`),
    city.port && "Port",
    ...seatsIn(pieces, city.id).map((seat) => `${seatName(seat, names)} is here`),
    chance?.infection && `${percent(chance.infection)} chance of infection`,
    chance?.outbreak && `${percent(chance.outbreak)} chance of an outbreak`,
  ].filter((fact) => typeof fact === "string");
}

export function regionFacts(region: Region, pieces: Pieces): string[] {
  const water = pieces.water?.[region.id];
  return [water && plural(water, "purification token"), isGuarded(pieces, region.id) && "The Nurse's token"].filter(
    (fact) => typeof fact === "string",
  );
}
