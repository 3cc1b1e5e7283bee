<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Editing } from "./editing.svelte";
  import type { Tool } from "./tools";

  let { editing, tool, label, children }: { editing: Editing; tool: Tool; label?: string; children: Snippet } =
    $props();
</script>

<button
  class="button"
  aria-pressed={editing.tool.id === tool.id}
  aria-label={label}
  title={label}
  onclick={() => (editing.tool = tool)}
>
  {@render children()}
</button>

<style>
  button {
    min-height: 34px;
    padding: 0 9px;
    gap: 5px;
    font-size: 14px;
    white-space: nowrap;
  }
</style>
