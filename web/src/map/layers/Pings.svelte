<script lang="ts">
  import { findCity, type Board } from "../boards";
  import { SEAT_COLORS } from "../palette";
  import type { Ping } from "../types";

  let { board, pings }: { board: Board; pings: readonly Ping[] } = $props();
</script>

{#each pings as ping (ping.id)}
  {const city = $derived(findCity(board, ping.city))}
  {#if city}
    <g
      data-ping={city.id}
      transform="translate({city.x} {city.y})"
      fill="none"
      stroke={SEAT_COLORS[ping.seat ?? ""] ?? "var(--accent)"}
    >
      <circle r="27" stroke="#10161d" stroke-width="5.5" />
      <circle r="27" stroke-width="3" />
      <circle class="ripple" r="27" stroke-width="2.5" />
      {#if ping.label}<text y={city.y < 60 ? 48 : -38}>{ping.label}</text>{/if}
    </g>
  {/if}
{/each}

<style>
  .ripple {
    animation: ripple 1.1s ease-out infinite;
  }

  text {
    fill: #fff;
    font: 700 14px var(--font);
    paint-order: stroke;
    stroke: #10161d;
    stroke-linejoin: round;
    stroke-width: 5;
    text-anchor: middle;
  }

  @keyframes ripple {
    to {
      opacity: 0;
      transform: scale(2.4);
    }
  }
</style>
