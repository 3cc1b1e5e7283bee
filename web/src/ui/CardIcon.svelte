<script lang="ts">
  import Dna from "@lucide/svelte/icons/dna";
  import Siren from "@lucide/svelte/icons/siren";
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import { catalog, cityOf } from "../lib/catalog.svelte";
  import { DiseaseMark } from "../map";

  let { card, size }: { card: string; size: number } = $props();

  const city = $derived(cityOf(card));
  const Icon = $derived({ event: Sparkles, epidemic: Siren, mutation: Dna }[catalog().cards[card]?.kind ?? "mutation"]);
</script>

{#if city}<DiseaseMark color={city.color} {size} />{:else}<Icon {size} aria-hidden="true" />{/if}
