<script lang="ts">
  import type { Board } from "../boards";
  import { isGuarded } from "../describe";
  import type { Lights, Pieces } from "../types";

  interface Props {
    board: Board;
    pieces: Pieces;
    lit: Lights["regions"];
    pointed: string | undefined;
    /** Areas go under the links, and tokens over them. */
    part: "areas" | "tokens";
  }

  let { board, pieces, lit, pointed, part }: Props = $props();
</script>

{#each board.regions as region (region.id)}
  {const water = $derived(pieces.water?.[region.id] ?? 0)}
  {const guarded = $derived(isGuarded(pieces, region.id))}
  {const light = $derived(lit?.[region.id])}
  {#if part === "areas"}
    <polygon class={{ water, guarded, lit: light, pointed: pointed === region.id }} points={region.outline} />
  {:else}
    {const apart = $derived(water && guarded ? 9 : 0)}
    <g transform="translate({region.x} {region.y})">
      {#if light}
        <rect class="ring" x={-13 - apart} y="-13" width={26 + 2 * apart} height="26" rx="13" />
        {#if !water && !guarded}<text y="4.5" fill="#3d2c18">{light.badge ?? "+"}</text>{/if}
      {/if}
      {#if water}
        <g transform="translate({-apart} 0)" data-water={region.id}>
          <path
            d="M0-12C3-7 8.5-3 8.5 2.5a8.5 8.5 0 0 1-17 0C-8.5-3-3-7 0-12z"
            fill="#0e7c9c"
            stroke="#f3fbff"
            stroke-width="1.3"
          />
          <text y="6.5" fill="#fff">{water}</text>
        </g>
      {/if}
      {#if guarded}
        <g transform="translate({apart} 0)" data-prevention={region.id}>
          <path
            d="M0-11 8.5-8V0C8.5 5.5 4 9 0 11-4 9-8.5 5.5-8.5 0V-8z"
            fill="#2e7d4f"
            stroke="#f7fff4"
            stroke-width="1.3"
          />
          <path d="M0 5.5C-8-.5-3.5-7 0-2.8 3.5-7 8-.5 0 5.5z" fill="#fff" />
        </g>
      {/if}
    </g>
  {/if}
{/each}

<style>
  polygon {
    fill: #fff;
    fill-opacity: 0;
    transition: fill-opacity 0.15s;
  }

  .water {
    fill: #2aa5c9;
    fill-opacity: 0.27;
  }

  .guarded {
    fill: #3fa565;
    fill-opacity: 0.3;
  }

  .lit {
    fill: var(--map-pick);
    fill-opacity: 0.24;
  }

  .pointed {
    fill-opacity: 0.42;
  }

  .ring {
    fill: #fff8e4;
    stroke: var(--map-pick);
    stroke-width: 2.2;
  }

  text {
    font: 800 12.5px var(--font);
    text-anchor: middle;
  }
</style>
