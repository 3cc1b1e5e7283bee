<!-- New chat lines, for a moment over the map, while the chat itself is out of sight. -->
<script lang="ts">
  import type { ChatLine } from "../protocol";
  import { useTable } from "../table/table.svelte";
  import Line from "./Line.svelte";
  import { talk } from "./talk.svelte";

  const SHOWN_MILLIS = 7000;
  const MOST_SHOWN = 3;
  const table = useTable();

  let lines = $state.raw<ChatLine[]>([]);

  $effect(() =>
    table.connection.listen((message) => {
      if (message.type !== "chat" || message.history || talk.open) return;
      // The lobby shows for itself who sat down.
      const news = message.lines.filter((line) => line.name !== null || table.info.started);
      lines = [...lines, ...news].slice(-MOST_SHOWN);
      setTimeout(() => (lines = lines.filter((line) => !news.includes(line))), SHOWN_MILLIS);
    }),
  );
</script>

<div aria-live="polite" data-bubbles>
  {#each talk.open ? [] : lines as line (line.number)}<p><span><Line {line} /></span></p>{/each}
</div>

<style>
  div {
    position: absolute;
    right: 8px;
    bottom: 42px;
    z-index: 5;
    display: grid;
    justify-items: end;
    gap: 4px;
    max-width: min(300px, 70%);
    pointer-events: none;
  }

  p {
    padding: 6px 11px;
    border: 1px solid var(--line-strong);
    border-radius: 14px 14px 3px;
    background: var(--surface);
    font-size: 13.5px;
    line-height: 1.25;
    overflow-wrap: anywhere;
    animation: rise 0.25s var(--ease);
  }

  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
