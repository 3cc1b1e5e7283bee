<script lang="ts">
  import PlanSteps from "../advice/PlanSteps.svelte";
  import { percent } from "../lib/text";
  import { PawnMark } from "../map";
  import type { Review } from "../protocol";
  import type { Cursor } from "./cursor.svelte";

  interface Props {
    review: Review;
    cursor: Cursor;
    onmistake: (index: number) => void;
    onbranch: (move: number) => void;
  }

  let { review, cursor, onmistake, onbranch }: Props = $props();

  function points(change: number): string {
    const rounded = Math.round(change * 100);
    return `${rounded < 0 ? "−" : rounded > 0 ? "+" : ""}${Math.abs(rounded)}`;
  }
</script>

<dl>
  <div>
    <dt>At the start</dt>
    <dd>{percent(review.curve[0].chance)}</dd>
  </div>
  <div>
    <dt>Luck</dt>
    <dd class="luck">{points(review.luck)}</dd>
  </div>
  <div>
    <dt>Decisions</dt>
    <dd class="decisions">{points(review.decisions)}</dd>
  </div>
</dl>
<p class="muted note">
  The chance of winning as the bot estimates it, and the percentage points that the cards and your choices added or
  cost.
</p>

<h2 class="eyebrow">Costliest decisions</h2>
<ol class="plain">
  {#each review.mistakes as { move, seat, cost, played, better }, index (index)}
    {const shown = $derived(cursor.move === move)}
    <li class={{ shown }}>
      <button class="head" aria-expanded={shown} onclick={() => onmistake(index)}>
        <span class="rank">{index + 1}</span>
        <span class="what">
          <span>
            <PawnMark {seat} size={17} />
            {cursor.replay.names[seat]}, turn {cursor.turns.filter((start) => start <= move).length}
          </span>
          <small class="muted">Better: {better.summary}</small>
        </span>
        <b>{points(-cost)}</b>
      </button>
      {#if shown}
        <div class="detail">
          <h3 class="eyebrow">Played</h3>
          <p>{played.join("; ")}</p>
          <h3 class="eyebrow">Better, with {percent(better.win_chance)} to win</h3>
          <div><PlanSteps plan={better} /></div>
          <button class="button" onclick={() => onbranch(move)}>Replay from there</button>
        </div>
      {/if}
    </li>
  {:else}
    <li class="detail muted">The bot found no turn that it would have played much better.</li>
  {/each}
</ol>

<style>
  dl {
    display: flex;
    text-align: center;
  }

  dl div {
    flex: 1;
  }

  dt,
  .note {
    color: var(--muted);
    font-size: 13px;
  }

  dd {
    font: 600 26px/1.2 var(--font-display);
  }

  .luck {
    color: var(--purple);
  }

  .decisions {
    color: var(--accent);
  }

  ol {
    display: grid;
    gap: 8px;
  }

  li {
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .shown {
    border-color: var(--accent);
    background: var(--surface-2);
  }

  .head {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    padding: 8px 10px;
    border-radius: inherit;
    text-align: left;
  }

  .rank {
    flex: none;
    width: 20px;
    border-radius: 50%;
    background: var(--danger);
    color: var(--ink);
    font: 800 12px/20px var(--font);
    text-align: center;
  }

  .what {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--danger);
    font: 600 18px var(--font-display);
  }

  .detail {
    display: grid;
    gap: 6px;
    padding: 8px 12px 12px;
    font-size: 14px;
  }
</style>
