<script lang="ts">
  import type { Board } from "../boards";
  import { course, midpoint, pathData, trimmed } from "../course";
  import { SEAT_COLORS } from "../palette";
  import type { Arrow } from "../types";

  interface Props {
    board: Board;
    arrows: readonly Arrow[];
    /** Lines go under the names and pieces; heads and labels go over them. */
    part: "lines" | "heads";
  }

  let { board, arrows, part }: Props = $props();

  const drawn = $derived(
    arrows.flatMap((arrow) => {
      const way = course(board, arrow.from, arrow.to);
      if (!way.length) return [];
      const strokes = trimmed(way, 16);
      const [before, tip] = strokes[strokes.length - 1].slice(-2);
      const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
      const middle = midpoint(way);
      return {
        ...arrow,
        d: pathData(trimmed(way, 19)),
        head: `translate(${tip.x} ${tip.y}) rotate(${(angle * 180) / Math.PI})`,
        // To the right of the line, so that it hides no short arrow and a trip back has the other side.
        at: { x: middle.x - 12 * Math.sin(angle), y: middle.y + 12 * Math.cos(angle) },
        color: SEAT_COLORS[arrow.pawn ?? ""] ?? "var(--accent)",
      };
    }),
  );
</script>

{#each drawn as { d, head, at, color, kind, label }, i (i)}
  {#if part === "lines"}
    <g data-arrow={kind ?? "route"} fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path {d} stroke="#10161d" stroke-width="7" stroke-opacity="0.85" />
      <path {d} stroke={color} stroke-width="4" stroke-dasharray={kind === "plan" ? undefined : "5 7"} />
    </g>
  {:else}
    <path
      d="M2 0-11-7.5-8 0-11 7.5z"
      transform={head}
      fill={color}
      stroke="#10161d"
      stroke-width="1.4"
      stroke-linejoin="round"
    />
  {/if}
  {#if part === "heads" && label}
    <g transform="translate({at.x} {at.y})">
      <rect
        x={-4.5 - 3.5 * label.length}
        y="-8"
        width={9 + 7 * label.length}
        height="16"
        rx="8"
        fill="#10161d"
        stroke={color}
        stroke-width="1.5"
      />
      <text y="4">{label}</text>
    </g>
  {/if}
{/each}

<style>
  text {
    fill: #fff;
    font: 700 11.5px var(--font);
    text-anchor: middle;
  }
</style>
