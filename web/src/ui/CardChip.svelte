<!-- A card as one line, for lists. -->
<script lang="ts">
  import { cardName, cardText, cardTint } from "../lib/catalog.svelte";
  import CardIcon from "./CardIcon.svelte";

  let { card }: { card: string } = $props();
</script>

<span class="chip" style:--tint={cardTint(card)} title={cardText(card) || undefined}>
  <CardIcon {card} size={12} /><span>{cardName(card)}</span>
</span>

<style>
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    min-height: 24px;
    padding: 0 7px 0 5px;
    border-radius: 6px;
    background: color-mix(in srgb, var(--tint) 20%, var(--bg));
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--tint) 38%, transparent);
    color: var(--tint);
    font-size: 12.5px;
    font-weight: 600;
    white-space: nowrap;
    vertical-align: top;
  }

  .chip span {
    color: var(--text);
  }
</style>
