<script lang="ts">
  import { encode } from "uqr";

  let { text, label }: { text: string; label: string } = $props();

  const code = $derived(encode(text, { border: 4 }));
  const squares = $derived(code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))));
</script>

<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={squares.join("")} />
</svg>

<style>
  svg {
    flex: none;
    width: 140px;
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
  }
</style>
