<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Menu from "@lucide/svelte/icons/menu";
  import Percent from "@lucide/svelte/icons/percent";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { preferences } from "../lib/preferences.svelte";
  import { toast } from "../ui/toast.svelte";
  import { useTable } from "./table.svelte";

  const table = useTable();
  const { insight } = table;
  const undo = $derived(table.state.undo);

  function toggleHint() {
    if (insight.hint) insight.hint = null;
    else if (insight.advisee) void insight.askForHint();
    else toast("A hint is for when the game waits for you.");
  }

  function takeBack() {
    if (undo.enabled && undo.deep && !table.info.marks.some((mark) => mark.id === "rewound")) table.dialog = "rewind";
    else void table.undo();
  }
</script>

<nav aria-label="Tools">
  <button data-tool="undo" aria-disabled={!undo.enabled} title={undo.why ?? "Undo (U)"} onclick={takeBack}>
    <Undo size={19} />Undo
  </button>
  <button data-tool="hint" aria-pressed={!!insight.hint} title="The best plans for this turn (H)" onclick={toggleHint}>
    <Lightbulb size={19} />Hint
  </button>
  <button
    aria-pressed={preferences.odds}
    title="Each city's risk (O)"
    onclick={() => (preferences.odds = !preferences.odds)}
  >
    <Percent size={19} />Odds
  </button>
  <button class="rules" title="Rules (?)" onclick={() => (table.dialog = "rules")}><BookOpen size={19} />Rules</button>
  <button onclick={() => (table.dialog = "menu")}><Menu size={19} />Menu</button>
</nav>

<style>
  nav {
    display: flex;
    height: 100%;
    padding: 4px;
    border-left: 1px solid var(--line);
  }

  button {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 1px;
    border-radius: 8px;
    outline-offset: -2px;
    font-size: 11.5px;
    font-weight: 600;
  }

  button:hover {
    background: var(--surface-2);
  }

  [aria-pressed="true"] {
    background: var(--surface-2);
    color: var(--accent);
  }

  [aria-disabled="true"] {
    opacity: 0.45;
  }

  @media (max-width: 639px), (max-height: 539px) {
    .rules {
      display: none;
    }
  }
</style>
