/** The boards as drawn; scripts/build-maps.mjs generates the data. */
import iberia from "./generated/iberia.json";
import world from "./generated/world.json";
import type { BoardId } from "./types";

export interface Point {
  x: number;
  y: number;
}

export interface City extends Point {
  id: string;
  name: string;
  color: string;
  port: boolean;
}

export interface Link {
  a: string;
  b: string;
  dashed: boolean;
  /** From `a` to `b`: one line, or two where the link leaves by one side and returns by the other. */
  strokes: Point[][];
  /** Where its button lies when it is lit. */
  handle: Point;
}

/** Its point is where its tokens lie. */
export interface Region extends Point {
  id: string;
  cities: string[];
  outline: string;
}

export interface Board {
  id: BoardId;
  width: number;
  height: number;
  diseases: Partial<Record<string, string>>;
  cities: City[];
  links: Link[];
  regions: Region[];
}

export interface Terrain {
  land: string;
  borders: string;
  graticule: string;
  peaks: number[][];
}

function load(id: BoardId, data: typeof world | typeof iberia): Board {
  const points = (stroke: number[][]) => stroke.map(([x, y]) => ({ x, y }));
  return { ...data, id, links: data.links.map((link) => ({ ...link, strokes: link.strokes.map(points) })) };
}

export const BOARDS: Record<BoardId, Board> = { world: load("world", world), iberia: load("iberia", iberia) };

/** The coasts are most of the map's weight, so each board's are fetched when it is first shown. */
export async function loadTerrain(id: BoardId): Promise<Terrain> {
  const file = id === "world" ? import("./generated/world-terrain.json") : import("./generated/iberia-terrain.json");
  return (await file).default;
}

export function findCity(board: Board, id: string | null | undefined): City | undefined {
  return board.cities.find((city) => city.id === id);
}

export function findRegion(board: Board, id: string | null | undefined): Region | undefined {
  return board.regions.find((region) => region.id === id);
}

export function cityName(id: string): string {
  return (findCity(BOARDS.world, id) ?? findCity(BOARDS.iberia, id))?.name ?? id;
}

const list = new Intl.ListFormat("en-GB");

/** Regions have no names of their own, so one is called by the cities round it. */
export function regionName(id: string): string {
  return list.format(findRegion(BOARDS.iberia, id)?.cities.map(cityName) ?? [id]);
}
