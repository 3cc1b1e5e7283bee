<!-- A hand or a pile: cards come from the map or from a list, and leave by a click. -->
<script lang="ts">
  import MousePointerClick from "@lucide/svelte/icons/mouse-pointer-click";
  import X from "@lucide/svelte/icons/x";
  import { cardName, catalog } from "../lib/catalog.svelte";
  import CardChip from "../ui/CardChip.svelte";
  import type { Editing } from "./editing.svelte";
  import { cardsIn, drop, holdsInfectionCards, MUTATION, putCard, type Pile } from "./piles";
  import ToolButton from "./ToolButton.svelte";
  import { cardTool } from "./tools";

  let { editing, pile, label }: { editing: Editing; pile: Pile; label: string } = $props();

  const cards = $derived(cardsIn(editing.draft, pile));
  const cities = $derived(pile.name === "undrawn" ? [] : editing.board.cities.map((city) => city.id).sort());
  const others = $derived.by(() => {
    const mutations = editing.dealt.status.colors.includes("purple")
      ? Object.keys(catalog().cards).filter((card) => catalog().cards[card].kind === "mutation")
      : [];
    if (holdsInfectionCards(pile)) return pile.name === "layer" ? mutations.filter((card) => card === MUTATION) : [];
    return [
      ...editing.ruleset.events,
      ...(pile.name === "player_discard" ? mutations.filter((card) => card !== MUTATION) : []),
    ];
  });

  function add({ currentTarget: list }: { currentTarget: HTMLSelectElement }) {
    editing.change((draft) => putCard(draft, pile, list.value));
    list.value = "";
  }
</script>

<div class="pile" role="group" aria-label={label}>
  <span class="label">{pile.name === "hand" ? "Hand" : label} <span class="muted">{cards.length || ""}</span></span>
  {#if cities.length}
    <ToolButton {editing} tool={cardTool(pile, label)} label="Point at cards on the map">
      <MousePointerClick size={16} /> Point
    </ToolButton>
  {/if}
  <select aria-label="Add a card" onchange={add}>
    <option value="">Add…</option>
    {#each [...others, ...cities].filter((card) => card === MUTATION || !cards.includes(card)) as card (card)}
      <option value={card}>{cardName(card)}</option>
    {/each}
  </select>
  {#if cards.length}
    <div class="cards">
      {#each cards as card, index (index)}
        <button
          aria-label="Take out {cardName(card)}"
          onclick={() => editing.change((draft) => drop(cardsIn(draft, pile), card))}
        >
          <CardChip {card} /><X size={13} />
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .pile,
  .cards,
  button {
    display: flex;
    align-items: center;
  }

  .pile,
  .cards {
    flex-wrap: wrap;
    gap: 5px;
  }

  .label {
    flex: 1;
    font-size: 14px;
  }

  .pile select {
    width: 78px;
    min-height: 34px;
    padding: 0 4px;
    font-size: 14px;
  }

  .cards {
    width: 100%;
  }

  button {
    min-height: 26px;
    gap: 1px;
    color: var(--muted);
  }
</style>
