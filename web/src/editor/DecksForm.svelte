<script lang="ts">
  import { count } from "../lib/text";
  import CardPile from "./CardPile.svelte";
  import type { Draft } from "./draft";
  import type { Editing } from "./editing.svelte";
  import Section from "./Section.svelte";

  let { editing }: { editing: Editing } = $props();
  const { draft, accepted } = $derived(editing);

  function stackDiscards(next: Draft) {
    // The server's pile also holds the Mutation cards that were named nowhere.
    const unnamed = accepted?.view.infection_discard.filter(
      (card) => !editing.board.cities.some(({ id }) => id === card) && !next.infection_discard.includes(card),
    );
    next.layers.unshift([...next.infection_discard, ...(unnamed ?? [])]);
    next.infection_discard = [];
  }
</script>

<Section title="Player cards">
  <CardPile {editing} pile={{ name: "player_discard" }} label="Player discards" />
  <CardPile {editing} pile={{ name: "removed_player" }} label="Out of the game" />
  {#if draft.undrawn.length || (accepted && accepted.view.events.length < editing.ruleset.events.length)}
    <CardPile {editing} pile={{ name: "undrawn" }} label="Events not yet drawn" />
    <p class="muted">If you know only how many events are left, pick any.</p>
  {/if}
  {#if accepted}
    <p class="muted">
      That leaves {count(accepted.status.player_deck_size, "card")} in the Player deck. The advice depends on it, so compare
      it with yours.
    </p>
  {/if}
</Section>

<Section title="Infection cards">
  <CardPile {editing} pile={{ name: "infection_discard" }} label="Infection discards" />
  <CardPile {editing} pile={{ name: "removed_infection" }} label="Removed from the deck" />
  <p class="muted">
    If you know which cards the Epidemics put back on the deck, enter them in layers, the latest on top.
  </p>
  {#each draft.layers.keys() as index (index)}
    <CardPile {editing} pile={{ name: "layer", index }} label={index ? `Layer ${index + 1}` : "Top layer"} />
  {/each}
  <div>
    <button class="button" onclick={() => editing.change((next) => next.layers.push([]))}>Add a layer</button>
    <button class="button" disabled={!draft.infection_discard.length} onclick={() => editing.change(stackDiscards)}>
      Put the discards on top
    </button>
  </div>
</Section>

<style>
  div {
    display: flex;
    gap: 5px;
  }

  button {
    flex: auto;
    min-height: 34px;
    padding: 0 8px;
  }
</style>
