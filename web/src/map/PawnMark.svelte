<script lang="ts">
  import PawnShape from "./pieces/PawnShape.svelte";

  let { seat, size = 20, label }: { seat: string; size?: number; label?: string } = $props();
</script>

<svg viewBox="-12 -24 24 25" width={size} height={size} role="img" aria-label={label} aria-hidden={!label}>
  <PawnShape {seat} />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.25em;
  }
</style>
