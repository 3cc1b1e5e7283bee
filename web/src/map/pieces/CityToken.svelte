<!-- A city at the origin: its disc, with whatever is built on it or fences it in. -->
<script lang="ts">
  import type { City } from "../boards";
  import { DISEASES } from "../palette";
  import type { Light } from "../types";

  interface Props {
    city: City;
    /** The roof's colour, where the city has a station or a hospital. */
    roof: string | undefined;
    sealed: boolean;
    light: Light | undefined;
    pointed: boolean;
  }

  let { city, roof, sealed, light, pointed }: Props = $props();
  const look = $derived(DISEASES[city.color]);
  const FENCE = "M-8.5-20.5h17l12 12v17l-12 12h-17l-12-12v-17z";
</script>

{#if sealed}
  <g data-sealed={city.id} transform="scale(.86)" stroke-linejoin="round">
    <path d={FENCE} fill="#15110a" stroke="#15110a" stroke-width="8" />
    <path d={FENCE} fill="none" stroke="#ffb02e" stroke-width="5" stroke-dasharray="5.5 3" />
  </g>
{/if}
{#if light}
  <g class="light {light.tone ?? 'go'}">
    <circle r={pointed ? 25 : 22} class="glow" />
    <circle r={sealed ? 22 : roof ? 18 : 14.5} class="ring" />
  </g>
{:else if pointed}
  <circle r="18" fill="var(--map-text)" fill-opacity="0.2" />
{/if}
{#if roof}
  <g data-building={city.id} stroke="#10161d" stroke-width="1.2" stroke-linejoin="round">
    <path d="M-12-6H12V12H-12z" fill="#fffdf5" />
    <path d="M-15.5-5-9.5-14h19l6 9z" fill={roof} />
    <g transform="translate(0 3.5)" stroke="none">
      <circle r="7" fill={look.fill} />
      {#if !light?.badge}<path d={look.mark} fill={look.ink} transform="scale(.8)" />{/if}
    </g>
  </g>
{:else}
  <circle r="11.5" cy="1" fill="#000" fill-opacity="0.3" />
  <circle r="9.7" fill={look.fill} stroke="var(--map-rim)" stroke-width="1.8" />
  <path d="M-8.8 0a8.8 8.8 0 0 0 17.6 0C5 4.5-5 4.5-8.8 0z" fill={look.dark} fill-opacity="0.45" />
  {#if !light?.badge}<path d={look.mark} fill={look.ink} fill-opacity="0.92" transform="scale(.92)" />{/if}
{/if}
{#if light?.badge}
  <text y={roof ? 7.8 : 4.6} fill={look.ink} font-size={(roof ? 12 : 13.5) - 2.2 * (light.badge.length - 1)}>
    {light.badge}
  </text>
{/if}

<style>
  .light {
    color: var(--map-go);
  }

  .spend {
    color: var(--map-spend);
  }

  .pick,
  .chosen {
    color: var(--map-pick);
  }

  .glow {
    fill: currentColor;
    fill-opacity: 0.2;
  }

  .ring {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.6;
  }

  .spend .glow {
    fill-opacity: 0;
  }

  .spend .ring {
    stroke-dasharray: 3.6 2.9;
    stroke-width: 2;
  }

  .chosen .glow {
    fill-opacity: 0.55;
  }

  text {
    font-family: var(--font);
    font-weight: 800;
    text-anchor: middle;
  }
</style>
