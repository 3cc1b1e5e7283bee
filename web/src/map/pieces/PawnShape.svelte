<!-- A numbered pin, 19 wide and 23 tall, with its tip at the origin. -->
<script lang="ts">
  import { SEAT_COLORS } from "../palette";

  let { seat }: { seat: string } = $props();
</script>

<path
  d="M0 0C-3-4-9-7.5-9-14a9 9 0 0 1 18 0C9-7.5 3-4 0 0z"
  fill={SEAT_COLORS[seat]}
  stroke="#10161d"
  stroke-width="1.3"
  stroke-linejoin="round"
/>
<path d="M0-1.4C3-5 8.3-8 8.3-14a8.3 8.3 0 0 0-2.5-5.9C7.5-12 3-7 0-1.4z" fill-opacity="0.16" />
<text y="-9.3" fill="#10161d">{seat.slice(1)}</text>

<style>
  text {
    font: 800 13px var(--font);
    text-anchor: middle;
  }
</style>
