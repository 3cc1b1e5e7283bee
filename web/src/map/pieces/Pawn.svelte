<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import type { Board, City } from "../boards";
  import { course, travelFrames } from "../course";
  import { entryMillis } from "../journal";
  import type { Slot } from "../placement";
  import PawnShape from "./PawnShape.svelte";

  interface Props {
    board: Board;
    seat: string;
    city: City;
    place: Slot;
    current: boolean;
    lit: boolean;
  }

  let { board, seat, city, place, current, lit }: Props = $props();
  let group: SVGGElement;
  let left: string | undefined;

  $effect(() => {
    const way = course(board, left, city.id);
    left = city.id;
    if (!way.length || prefersReducedMotion.current) return;
    group.animate(travelFrames(way), { duration: entryMillis({ kind: "pawn" }), easing: "ease-in-out" });
  });
</script>

<g bind:this={group} transform="translate({city.x} {city.y})">
  <g
    class="pawn"
    data-standing={seat}
    data-in={city.id}
    style:transform="translate({place.x}px, {place.y}px) scale({place.scale})"
  >
    {#if lit}
      <circle cy="-14" r="13" fill="var(--map-pick)" fill-opacity="0.45" stroke="var(--map-pick)" stroke-width="2" />
    {:else if current}
      <circle cy="-14" r="11.3" fill="none" stroke="var(--map-text)" stroke-width="2" />
    {/if}
    <PawnShape {seat} />
  </g>
</g>

<style>
  .pawn {
    transition: transform 0.25s;
  }
</style>
