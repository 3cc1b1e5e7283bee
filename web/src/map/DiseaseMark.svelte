<script lang="ts">
  import { DISEASES } from "./palette";

  let { color, size = 16, label }: { color: string; size?: number; label?: string } = $props();
  const look = $derived(DISEASES[color]);
</script>

<svg viewBox="-8 -8 16 16" width={size} height={size} role="img" aria-label={label} aria-hidden={!label}>
  {#if look}
    <rect x="-7.5" y="-7.5" width="15" height="15" rx="3.5" fill={look.fill} stroke={look.light} stroke-opacity="0.8" />
    <path d={look.mark} fill={look.ink} />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.18em;
  }
</style>
