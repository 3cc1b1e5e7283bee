<script lang="ts">
  import type { Board } from "../boards";
  import { course, midpoint, pathData, trimmed } from "../course";
  import { SEAT_COLORS } from "../palette";
  import type { Arrow } from "../types";

  interface Props {
    board: Board;
    arrows: readonly Arrow[];
    /** Lines go under the cities' names, and labels over them. */
    part: "lines" | "labels";
  }

  let { board, arrows, part }: Props = $props();

  const drawn = $derived(
    arrows.flatMap((arrow, i) => {
      const way = course(board, arrow.from, arrow.to);
      if (!way.length) return [];
      const strokes = trimmed(way, 16);
      const [before, tip] = strokes[strokes.length - 1].slice(-2);
      // A trip there and back has two labels on one line.
      const twins = arrows
        .slice(0, i)
        .filter((other) => [other.from, other.to].every((end) => end === arrow.from || end === arrow.to));
      const middle = midpoint(way);
      return {
        ...arrow,
        d: pathData(trimmed(way, 19)),
        head: `translate(${tip.x} ${tip.y}) rotate(${(Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI})`,
        at: { x: middle.x + twins.length * 15, y: middle.y },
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
      <path d="M2 0-11-7.5-8 0-11 7.5z" transform={head} fill={color} stroke="#10161d" stroke-width="1.4" />
    </g>
  {:else if label}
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
