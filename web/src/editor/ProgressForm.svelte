<script lang="ts">
  import { cardName, cardText, catalog } from "../lib/catalog.svelte";
  import { sentenceCase } from "../lib/text";
  import { DiseaseMark } from "../map";
  import type { Editing } from "./editing.svelte";
  import { toggle } from "./piles";
  import Section from "./Section.svelte";
  import Stepper from "./Stepper.svelte";

  let { editing }: { editing: Editing } = $props();

  const { draft, dealt } = $derived(editing);
  // What has been entered stays in sight when its option is switched off, so that it can be taken back.
  const colors = $derived([...new Set([...dealt.status.colors, ...draft.cured])]);
  const hasStrain = $derived(
    draft.options.includes("virulent-strain") || draft.strain || draft.effects.length || draft.strain_cubes_lost,
  );
  const strainCards = Object.keys(catalog().cards).filter((card) => catalog().cards[card].lasting_strain);
  const disease = (color: string) => sentenceCase(dealt.status.diseases[color] ?? color);
</script>

<Section title="Progress">
  <div class="cures" role="group" aria-label="Cured">
    <span>Cured</span>
    {#each colors as color (color)}
      <button
        class="button"
        aria-label={disease(color)}
        title={disease(color)}
        aria-pressed={draft.cured.includes(color)}
        onclick={() => editing.change((next) => toggle(next.cured, color))}
      >
        <DiseaseMark {color} />{draft.cured.includes(color) ? "✓" : ""}
      </button>
    {/each}
  </div>
  <Stepper
    label="Outbreaks"
    value={draft.outbreaks}
    max={(editing.accepted ?? dealt).status.outbreak_limit - 1}
    onchange={(value) => editing.change((next) => (next.outbreaks = value))}
  />
  <Stepper
    label="Epidemics drawn"
    value={draft.epidemics_drawn}
    max={draft.epidemics}
    onchange={(value) => editing.change((next) => (next.epidemics_drawn = value))}
  />
  {#if hasStrain}
    <label>
      Virulent strain
      <select
        value={draft.strain ?? ""}
        onchange={(event) => editing.change((next) => (next.strain = event.currentTarget.value))}
      >
        <option value="">Not yet known</option>
        {#each colors as color (color)}<option value={color}>{disease(color)}</option>{/each}
      </select>
    </label>
    <p class="muted">Lasting effects in force:</p>
    {#each strainCards as card (card)}
      <label title={cardText(card)}>
        <input
          type="checkbox"
          checked={draft.effects.includes(card)}
          onchange={() => editing.change((next) => toggle(next.effects, card))}
        />
        {cardName(card)}
      </label>
    {/each}
    <Stepper
      label="Strain cubes lost for good"
      value={draft.strain_cubes_lost}
      onchange={(value) => editing.change((next) => (next.strain_cubes_lost = value))}
    />
  {/if}
</Section>

<style>
  .cures {
    display: flex;
    align-items: center;
    gap: 5px;
  }

  span {
    flex: 1;
  }

  button {
    min-width: 44px;
    min-height: 34px;
    gap: 3px;
    padding: 0;
  }
</style>
