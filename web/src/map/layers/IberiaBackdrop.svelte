<!-- An engraved, hand-tinted chart. -->
<script lang="ts">
  import "@fontsource-variable/fraunces/wght-italic.css";
  import type { Board, Terrain } from "../boards";
  import { DISEASES } from "../palette";

  let { board, terrain }: { board: Board; terrain: Terrain } = $props();
  const id = $props.id();

  const TINTS: Record<string, string> = { blue: "#6fa3c4", yellow: "#e8bd3c", black: "#8d8a70", red: "#dd8468" };
  const WATER_LINES = [
    [46, 0.1],
    [30, 0.16],
    [18, 0.24],
    [8, 0.34],
  ];
  const ROSE = { x: 62, y: 640 };
  const turns = (count: number) => Array.from({ length: count }, (_, i) => (360 * i) / count);
</script>

<defs>
  <path id="{id}-land" d={terrain.land} />
  <clipPath id="{id}-coast"><use href="#{id}-land" /></clipPath>
  {#each Object.entries(TINTS) as [color, tint] (color)}
    <radialGradient id="{id}-{color}">
      <stop offset="0" stop-color={tint} stop-opacity="0.24" />
      <stop offset="1" stop-color={tint} stop-opacity="0" />
    </radialGradient>
  {/each}
</defs>

<g fill="none" stroke-linejoin="round">
  {#each WATER_LINES as [width, opacity] (width)}
    <use href="#{id}-land" stroke="#35605f" stroke-width={width + 1.4} stroke-opacity={opacity} />
    <use href="#{id}-land" stroke="var(--map-sea)" stroke-width={width} />
  {/each}
  {#each turns(32) as angle (angle)}
    <path
      d="M0 0H1800"
      transform="translate({ROSE.x} {ROSE.y}) rotate({angle})"
      stroke="#35605f"
      stroke-opacity="0.12"
      stroke-width="0.6"
    />
  {/each}
</g>
<use href="#{id}-land" fill="#f0e2bf" />
<g clip-path="url(#{id}-coast)" fill="none" stroke-linejoin="round">
  {#each board.cities as city (city.id)}
    <circle cx={city.x} cy={city.y} r="115" fill="url(#{id}-{city.color})" />
  {/each}
  <use href="#{id}-land" stroke="#a9772f" stroke-opacity="0.1" stroke-width="18" />
  <use href="#{id}-land" stroke="#a9772f" stroke-opacity="0.14" stroke-width="7" />
</g>
<g fill="none" stroke="#5b4226" stroke-linejoin="round">
  <use href="#{id}-land" stroke-width="0.9" />
  <path d={terrain.graticule} stroke-opacity="0.09" stroke-width="0.6" />
  <path
    d={terrain.borders}
    stroke-opacity="0.35"
    stroke-width="0.9"
    stroke-dasharray="0.1 2.6"
    stroke-linecap="round"
  />
  {#each terrain.peaks as [x, y], i (i)}
    <path
      d="M{x - 8} {y + 4}l4-5 2 .5 2.5-5.5 3.5 6 4.5 4m-8-9-.5 8m2-5-.4 5m2-3-.2 3"
      stroke-opacity="0.3"
      stroke-width="0.7"
    />
  {/each}
</g>

<text class="sea" transform="translate(42 300) rotate(-90)">Océano Atlántico</text>
<text class="sea" transform="translate(845 632) rotate(-24)">Mar Mediterráneo</text>
<text class="country" x="960" y="48">Francia</text>

<g transform="translate({ROSE.x} {ROSE.y})" stroke="#4a3a26" stroke-width="0.7" stroke-linejoin="round">
  <circle r="31" fill="#f0e2bf" fill-opacity="0.55" />
  <circle r="28" fill="none" stroke-width="3" stroke-dasharray="0.6 2.15" />
  {#each [...turns(4).map((angle) => angle + 45), ...turns(4)] as angle (angle)}
    <g transform="rotate({angle}) scale({angle % 90 ? 0.62 : 1})">
      <path d="M0 0V-43L6.5-6.5z" fill={angle ? "#4a3a26" : "#a33b2a"} />
      <path d="M0 0V-43L-6.5-6.5z" fill="#f7edd2" />
    </g>
  {/each}
  <text y="-48" stroke="none" font-size="12" font-weight="700">N</text>
</g>

<g transform="translate(1050 540)" stroke="#5b4226">
  <path
    d="M-86-60H86a9 9 0 0 0 9 9V51a9 9 0 0 0-9 9H-86a9 9 0 0 0-9-9V-51a9 9 0 0 0 9-9z"
    fill="#f5ead0"
    stroke-width="1.3"
  />
  <path
    d="M-83-56H83a12 12 0 0 0 8 8V48a12 12 0 0 0-8 8H-83a12 12 0 0 0-8-8V-48a12 12 0 0 0 8-8zM-70-11h44m52 0h44"
    fill="none"
    stroke-width="0.5"
  />
  <g stroke="none">
    <text y="-26" font-size="17" font-weight="600">Península Ibérica</text>
    <text y="-6" font-size="14" font-style="italic" letter-spacing="2">1848</text>
    {#each Object.entries(board.diseases) as [color, name], i (color)}
      <g transform="translate({i < 2 ? -74 : -3} {15 + (i % 2) * 22})">
        <circle r="7" fill={DISEASES[color].fill} />
        <path d={DISEASES[color].mark} fill={DISEASES[color].ink} transform="scale(.85)" />
        <text class="key" x="11" y="4.5">{name}</text>
      </g>
    {/each}
  </g>
</g>

<style>
  text {
    fill: #3d2c18;
    font-family: var(--font-display);
    text-anchor: middle;
  }

  .key {
    font-size: 12.5px;
    text-anchor: start;
  }

  .sea {
    fill: #4a7472;
    font-size: 15px;
    font-style: italic;
    letter-spacing: 0.2em;
  }

  .country {
    fill: #a48b5e;
    font-size: 15px;
    letter-spacing: 0.7em;
    text-transform: uppercase;
  }
</style>
