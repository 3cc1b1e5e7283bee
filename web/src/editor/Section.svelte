<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, open = true, children }: { title: string; open?: boolean; children: Snippet } = $props();
</script>

<details {open}>
  <summary class="eyebrow">{title}</summary>
  <div>{@render children()}</div>
</details>

<style>
  details {
    border-bottom: 1px solid var(--line);
  }

  summary {
    padding: 12px 14px;
    cursor: pointer;
    outline-offset: -3px;
  }

  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 0 14px 14px;
    font-size: 14px;
  }

  div :global(label) {
    display: flex;
    align-items: center;
    gap: 7px;
    min-height: 26px;
  }

  div :global(label select) {
    flex: 1;
    min-height: 34px;
    padding-block: 0;
  }
</style>
