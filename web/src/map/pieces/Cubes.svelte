<script lang="ts">
  import { DISEASES } from "../palette";
  import { cubeSlots } from "../placement";

  let { cubes, home }: { cubes: Partial<Record<string, number>>; home: string } = $props();
</script>

{#each cubeSlots(cubes, home) as slot (slot.key)}
  {const look = $derived(DISEASES[slot.color])}
  <g transform="translate({slot.x} {slot.y}) scale({slot.scale})">
    <g data-cube={slot.color}>
      <path
        d="M-6.5-4l2.5-2.5H6.5V4L4 6.5H-6.5z"
        fill={look.dark}
        stroke={slot.color === "black" ? "var(--map-black-edge)" : "#10161d"}
        stroke-width="1.4"
        stroke-linejoin="round"
        paint-order="stroke"
      />
      <path d="M-6.5-4l2.5-2.5H6.5L4-4z" fill={look.light} />
      <path d="M-6.5-4H4V6.5H-6.5z" fill={look.fill} stroke={look.light} stroke-width="0.7" />
      <path d={look.mark} fill={look.ink} transform="translate(-1.25 1.25) scale(.68)" />
    </g>
  </g>
{/each}
