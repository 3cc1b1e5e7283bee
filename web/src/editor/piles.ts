/** The places where a draft's cards lie. A card is in one place only, so putting it down picks it up elsewhere. */
import type { Draft } from "./draft";

export type Pile =
  | { name: "hand" | "layer"; index: number }
  | { name: "player_discard" | "infection_discard" | "removed_player" | "removed_infection" | "undrawn" };

/** The only card of which a deck has two. */
export const MUTATION = "mutation";

export function cardsIn(draft: Draft, pile: Pile): string[] {
  switch (pile.name) {
    case "hand":
      return draft.players[pile.index]?.hand ?? [];
    case "layer":
      return draft.layers[pile.index] ?? [];
    case "removed_player":
      return draft.removed.player;
    case "removed_infection":
      return draft.removed.infection;
    default:
      return draft[pile.name];
  }
}

export function holdsInfectionCards(pile: Pile): boolean {
  return ["layer", "infection_discard", "removed_infection"].includes(pile.name);
}

export function drop<Item>(list: Item[], item: Item): boolean {
  const index = list.indexOf(item);
  if (index >= 0) list.splice(index, 1);
  return index >= 0;
}

export function toggle<Item>(list: Item[], item: Item): void {
  if (!drop(list, item)) list.push(item);
}

export function pickUpPlayerCard(draft: Draft, card: string): void {
  for (const cards of [draft.player_discard, draft.removed.player, draft.undrawn]) drop(cards, card);
  for (const player of draft.players) {
    drop(player.hand, card);
    if (player.stored === card) player.stored = null;
  }
}

export function putCard(draft: Draft, pile: Pile, card: string): void {
  if (holdsInfectionCards(pile)) {
    const others =
      card === MUTATION
        ? [draft.infection_discard]
        : [draft.infection_discard, draft.removed.infection, ...draft.layers];
    for (const cards of others) drop(cards, card);
  } else {
    pickUpPlayerCard(draft, card);
  }
  cardsIn(draft, pile).push(card);
}
