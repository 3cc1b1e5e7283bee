/** Names and texts, all from the server. `App` loads them before any screen shows. */

import type { Catalog, RulesetInfo } from "../protocol";
import { get } from "./api";
import { sentenceCase } from "./text";

export interface City {
  id: string;
  name: string;
  color: string;
  population?: number;
  founded?: number;
  port?: boolean;
}

let loaded: Catalog | null = null;
let cities: Record<string, City> = {};

export async function loadCatalog(): Promise<void> {
  loaded = await get<Catalog>("/catalog");
  // The boards share Madrid, in different colours, so each city is filed under its board.
  const boards = Object.entries(loaded.boards as Record<string, { cities: City[] }>);
  cities = Object.fromEntries(boards.flatMap(([id, board]) => board.cities.map((city) => [`${id}/${city.id}`, city])));
}

export function catalog(): Catalog {
  if (!loaded) throw new Error("The catalog is not loaded yet.");
  return loaded;
}

export function ruleset(id: string): RulesetInfo {
  return catalog().rulesets.find((each) => each.id === id) ?? catalog().rulesets[0];
}

let board = $state<RulesetInfo["board"]>("world");

/** Sets the board whose cities the cards show, and the page's colours to match. */
export function useBoard(id: RulesetInfo["board"]): void {
  board = id;
  document.documentElement.dataset.board = id;
}

export function cityOf(card: string): City | undefined {
  return cities[`${board}/${card}`];
}

export function cardName(card: string): string {
  return cityOf(card)?.name ?? catalog().cards[card]?.name ?? sentenceCase(card);
}

export function cardText(card: string): string {
  return catalog().cards[card]?.text ?? "";
}

/** The CSS colour of a card's face. */
export function cardTint(card: string): string {
  const kind = catalog().cards[card]?.kind ?? "mutation";
  const token = cityOf(card)?.color ?? { event: "event", epidemic: "epidemic", mutation: "purple" }[kind];
  return `var(--${token})`;
}

const COLOR_ORDER = ["blue", "yellow", "black", "red"];

/** By colour and then name, with events last. */
export function sortCards(cards: readonly string[]): string[] {
  const rank = (card: string) => (cityOf(card) ? COLOR_ORDER.indexOf(cityOf(card)!.color) : COLOR_ORDER.length);
  return cards.toSorted((a, b) => rank(a) - rank(b) || a.localeCompare(b));
}

export function roleName(role: string): string {
  return catalog().roles[role]?.name ?? sentenceCase(role);
}

export function roleText(role: string): string {
  return catalog().roles[role]?.text ?? "";
}

export function difficultyName(rules: string, epidemics: number): string {
  return ruleset(rules).difficulties.find((each) => each.epidemics === epidemics)?.name ?? `${epidemics} Epidemics`;
}
