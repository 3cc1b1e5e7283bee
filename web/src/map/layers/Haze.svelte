<!-- Under the cities: a glow that grows with the cubes, so that trouble shows at a glance. -->
<script lang="ts">
  import type { Board } from "../boards";
  import { DISEASES } from "../palette";
  import type { Pieces } from "../types";

  let { board, cubes }: { board: Board; cubes: Pieces["cubes"] } = $props();
  const id = $props.id();
</script>

<defs>
  {#each Object.entries(DISEASES) as [color, look] (color)}
    {const tint = $derived(color === "black" ? "var(--map-black-haze)" : look.fill)}
    <radialGradient id="{id}-{color}">
      <stop offset="0.2" stop-color={tint} stop-opacity="0.55" />
      <stop offset="0.6" stop-color={tint} stop-opacity="0.2" />
      <stop offset="1" stop-color={tint} stop-opacity="0" />
    </radialGradient>
  {/each}
</defs>
{#each board.cities as city (city.id)}
  {#each Object.entries(cubes?.[city.id] ?? {}) as [color, count = 0] (color)}
    {#if count > 1}
      <circle
        cx={city.x}
        cy={city.y}
        r={count > 2 ? 56 : 40}
        opacity={count > 2 ? 1 : 0.45}
        fill="url(#{id}-{color})"
      />
    {/if}
  {/each}
{/each}
