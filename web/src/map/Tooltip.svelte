<script lang="ts">
  import type { Target } from "./targets";

  interface Props {
    target: Target;
    view: { x: number; y: number; k: number };
    width: number;
    height: number;
  }

  let { target, view, width, height }: Props = $props();
  let size = $state({ width: 0, height: 0 });

  const left = $derived(Math.max(6, Math.min(width - size.width - 6, view.x + target.x * view.k - size.width / 2)));
  const top = $derived.by(() => {
    const [y, gap] = [view.y + target.y * view.k, 38 * view.k];
    return y - gap - size.height > 4 ? y - gap - size.height : Math.min(height - size.height, y + gap);
  });
</script>

<div
  aria-hidden="true"
  bind:offsetWidth={size.width}
  bind:offsetHeight={size.height}
  style:translate="{left}px {top}px"
>
  <strong>{target.name}</strong>
  {#if target.light?.hint}<em>{target.light.hint}</em>{/if}
  {#each target.facts as fact, i (i)}<span>{fact}</span>{/each}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    max-width: 250px;
    padding: 6px 10px;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--glass);
    box-shadow: var(--shadow);
    color: var(--text);
    font-size: 13px;
    pointer-events: none;
  }

  em {
    color: var(--accent);
    font-style: normal;
    font-weight: 600;
  }

  span {
    color: var(--muted);
  }
</style>
