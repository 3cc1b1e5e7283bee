/** A position as it is being entered. It may break the rules: the server is the judge of that. */
import type { View } from "../protocol";

export interface DraftPlayer {
  role: string;
  city: string;
  hand: string[];
  stored?: string | null;
  samples?: Record<string, number>;
  prevention?: string | null;
}

export interface Draft {
  rules: string;
  options: string[];
  settings: Record<string, number>;
  epidemics: number;
  players: DraftPlayer[];
  turn: string;
  /** Null for a whole turn, however long the role's is. */
  actions_left: number | null;
  cubes: Record<string, Record<string, number>>;
  stations?: string[];
  quarantined: string[];
  hospitals: Record<string, string>;
  rails: string[][];
  water: Record<string, number>;
  cured: string[];
  outbreaks: number;
  epidemics_drawn: number;
  strain: string | null;
  effects: string[];
  strain_cubes_lost: number;
  player_discard: string[];
  infection_discard: string[];
  removed: { player: string[]; infection: string[] };
  /** Events that are in the game and have not been drawn. */
  undrawn: string[];
  /** What is known of the top of the Infection deck, top first. */
  layers: string[][];
}

/** A position needs a city for every pawn, and both boards have this one. */
const ANY_CITY = "madrid";

/** The bare board of a newly dealt game, with its roles. */
export function blankDraft(dealt: View): Draft {
  const players = dealt.players.map((player) => ({ ...player, hand: [] }));
  return {
    ...draftFromView({ ...dealt, players }),
    turn: "p1",
    actions_left: null,
    cubes: {},
    infection_discard: [],
    undrawn: [],
    layers: [],
  };
}

export function draftFromView(view: View): Draft {
  return {
    rules: view.rules,
    // Whoever enters a position has seen its hands.
    options: view.options.filter((option) => option !== "closed-hands"),
    settings: view.settings,
    epidemics: view.epidemics,
    players: view.players.map(({ role, city, hand, stored, samples, prevention }) => ({
      role,
      city: city ?? ANY_CITY,
      hand: hand ?? [],
      stored,
      samples,
      prevention,
    })),
    turn: view.turn,
    actions_left: view.actions_left || null,
    cubes: view.cubes,
    stations: view.stations,
    quarantined: view.quarantined ?? [],
    hospitals: view.hospitals ?? {},
    rails: view.rails ?? [],
    water: view.water ?? {},
    cured: view.cured,
    outbreaks: view.outbreaks,
    epidemics_drawn: view.epidemics_drawn,
    strain: view.strain ?? null,
    effects: view.effects ?? [],
    strain_cubes_lost: view.strain_cubes_lost ?? 0,
    player_discard: view.player_discard,
    infection_discard: view.infection_discard,
    removed: { player: view.removed.player ?? [], infection: view.removed.infection ?? [] },
    undrawn: view.events.filter((event) => view.player_deck.unseen.includes(event)),
    layers: view.infection_deck.slice(0, -1),
  };
}

function withoutBlanks(record: object): Record<string, unknown> {
  const blank = (value: unknown) => !value || (typeof value === "object" && Object.keys(value).length === 0);
  return Object.fromEntries(Object.entries(record).filter(([, value]) => !blank(value)));
}

/** The sparse position of a draft, without keys that its ruleset may not know. `events` are the ruleset's. */
export function toPosition(draft: Draft, events: string[]): Record<string, unknown> {
  const { undrawn, layers, stations, ...rest } = draft;
  const known = layers.filter((layer) => layer.length);
  const named = [
    ...undrawn,
    ...draft.player_discard,
    ...draft.removed.player,
    ...draft.players.flatMap(({ hand, stored }) => [...hand, stored]),
  ];
  return {
    ...withoutBlanks({
      ...rest,
      players: draft.players.map((player) =>
        withoutBlanks({ ...player, samples: withoutBlanks(player.samples ?? {}) }),
      ),
      cubes: withoutBlanks(
        Object.fromEntries(Object.entries(draft.cubes).map(([city, cubes]) => [city, withoutBlanks(cubes)])),
      ),
      water: withoutBlanks(draft.water),
      removed: withoutBlanks(draft.removed),
      events: undrawn.length && events.filter((event) => named.includes(event)),
      infection_deck: known.length && [...known, "rest"],
    }),
    // An empty list of stations differs from the default.
    ...(stations && { stations }),
  };
}
