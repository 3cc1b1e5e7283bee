/** What a click on the map does. Each tool says how it works, what it marks and what it changes. */
import { seatAt } from "../lib/text";
import { linkId, type Light, type Lights } from "../map";
import { findCity, type Board } from "../map/boards";
import type { Draft } from "./draft";
import { cardsIn, drop, putCard, toggle, type Pile } from "./piles";

export interface Tool {
  id: string;
  help: string;
  lights?: (draft: Draft, board: Board) => Lights;
  city?: (draft: Draft, city: string, board: Board) => void;
  region?: (draft: Draft, region: string) => void;
  link?: (draft: Draft, a: string, b: string) => void;
}

const FULL_CITY = 3;

const marked = (ids: string[], light: Light) => Object.fromEntries(ids.map((id) => [id, light]));
const colorOf = (board: Board, city: string) => findCity(board, city)?.color ?? "";

/** Without a colour, each city takes its own. */
export function cubeTool(color?: string): Tool {
  return {
    id: `cube-${color ?? "own"}`,
    help: `Click a city for ${color ? `a ${color} cube` : "a cube of its colour"}; four clicks clear.`,
    city(draft, city, board) {
      const added = color ?? colorOf(board, city);
      draft.cubes[city] = { ...draft.cubes[city], [added]: ((draft.cubes[city]?.[added] ?? 0) + 1) % (FULL_CITY + 1) };
    },
  };
}

export const eraser: Tool = {
  id: "erase",
  help: "Click a city to clear its cubes.",
  city: (draft, city) => delete draft.cubes[city],
};

export const stationTool: Tool = {
  id: "station",
  help: "Click a city to put a research station there, or to take it away.",
  city: (draft, city) => toggle(draft.stations ?? [], city),
};

export const quarantineTool: Tool = {
  id: "quarantine",
  help: "Click a city to seal it, or to open it again.",
  city: (draft, city) => toggle(draft.quarantined, city),
};

export const hospitalTool: Tool = {
  id: "hospital",
  help: "Click a city to put the hospital of its colour there, or to take it away.",
  city(draft, city, board) {
    const color = colorOf(board, city);
    if (draft.hospitals[color] === city) delete draft.hospitals[color];
    else draft.hospitals[color] = city;
  },
};

export const railTool: Tool = {
  id: "rail",
  help: "Click a link to lay a railroad, or to take it up.",
  lights: (draft, board) => ({
    links: {
      ...marked(
        board.links.filter((link) => !link.dashed).map(({ a, b }) => linkId(a, b)),
        { hint: "Lay a railroad" },
      ),
      ...marked(
        draft.rails.map(([a, b]) => linkId(a, b)),
        { hint: "Take up the railroad", badge: "−" },
      ),
    },
  }),
  link(draft, a, b) {
    const others = draft.rails.filter(([from, to]) => linkId(from, to) !== linkId(a, b));
    draft.rails = others.length < draft.rails.length ? others : [...others, [a, b]];
  },
};

export function waterTool(change: 1 | -1): Tool {
  return {
    id: `water${change}`,
    help: `Click a region to ${change > 0 ? "add" : "take away"} a purification token.`,
    region: (draft, region) => (draft.water[region] = Math.max(0, (draft.water[region] ?? 0) + change)),
  };
}

export function pawnTool(index: number): Tool {
  return {
    id: `pawn-${seatAt(index)}`,
    help: `Click the city where player ${index + 1} stands.`,
    city(draft, city) {
      if (draft.players[index].city !== city) Object.assign(draft.players[index], { city, prevention: undefined });
    },
  };
}

export function preventionTool(index: number): Tool {
  return {
    id: `prevention-${seatAt(index)}`,
    help: "Click the region that holds the Nurse's token.",
    lights: (draft, board) => ({
      regions: marked(
        board.regions.filter((region) => region.cities.includes(draft.players[index].city)).map(({ id }) => id),
        { hint: "Put the token here" },
      ),
    }),
    region: (draft, region) => (draft.players[index].prevention = region),
  };
}

export function cardTool(pile: Pile, label: string): Tool {
  return {
    id: Object.values(pile).join("-"),
    help: `${label}: click a city to add its card, or to take it out.`,
    lights: (draft) => ({ cities: marked(cardsIn(draft, pile), { tone: "chosen", badge: "✓", hint: label }) }),
    city: (draft, city) => drop(cardsIn(draft, pile), city) || putCard(draft, pile, city),
  };
}
