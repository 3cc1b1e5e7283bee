<!-- This browser's tables: first those to resume, then the finished. -->
<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import { get, remove } from "../lib/api";
  import { difficultyName, ruleset } from "../lib/catalog.svelte";
  import { ago, count, listed } from "../lib/text";
  import type { TableSummary } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";
  import { attempt } from "../ui/toast.svelte";

  let tables = $state.raw<TableSummary[]>([]);
  let leaving = $state.raw<TableSummary | null>(null);

  const load = () => get<TableSummary[]>("/tables").then((found) => (tables = found));
  const groups = $derived({
    Resume: tables.filter((table) => !table.result),
    Finished: tables.filter((table) => table.result),
  });

  void attempt(load());

  function leave({ id }: TableSummary) {
    leaving = null;
    void attempt(remove(`/tables/${id}`).then(load));
  }
</script>

<div class={["games", { panel: tables.length > 0 }]}>
  {#each Object.entries(groups).filter(([, group]) => group.length > 0) as [title, group] (title)}
    <h2 class="eyebrow">{title}</h2>
    <ul class="plain">
      {#each group as table (table.id)}
        {const name = $derived(`${ruleset(table.rules).name} · ${difficultyName(table.rules, table.epidemics)}`)}
        <li>
          <a href="/t/{table.id}">
            <b>
              {name}
              {#if table.result}<em class={{ error: table.result !== "won" }}>
                  {table.result === "won" ? "Won" : "Lost"}
                </em>
              {:else if table.your_turn}<em>Your turn</em>{/if}
            </b>
            <span>{listed(table.seats.map((seat) => seat.name))}</span>
            <span>
              {count(table.cures, "cure")} · {count(table.outbreaks, "outbreak")} · {ago(
                Date.now() / 1000 - table.updated,
              )}
            </span>
          </a>
          <button class="button quiet" aria-label="Remove {name}" title="Remove" onclick={() => (leaving = table)}>
            <Trash size={16} />
          </button>
        </li>
      {/each}
    </ul>
  {/each}
</div>

{#if leaving}
  {const table = $derived(leaving)}
  <Dialog title="Remove this game?" width={420} onclose={() => (leaving = null)}>
    <p>You give up your seats. If nobody else sits there, the game is deleted for good.</p>
    <button class="button primary confirm" onclick={() => leave(table)}>Remove it</button>
  </Dialog>
{/if}

<style>
  .panel {
    max-height: 72dvh;
    padding: 0 8px 8px;
    overflow-y: auto;
    animation: rise 0.6s var(--ease);
  }

  h2 {
    padding: 16px 10px 4px;
  }

  li {
    display: flex;
    align-items: center;
    border-radius: var(--radius);
  }

  li:hover {
    background: var(--surface-2);
  }

  a {
    display: grid;
    flex: 1;
    padding: 9px 10px;
    color: inherit;
    text-decoration: none;
  }

  a span {
    overflow: hidden;
    color: var(--muted);
    font-size: 13px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    font: 600 16px/1.4 var(--font-display);
  }

  em {
    margin-left: 4px;
    font: 700 12px var(--font);
    white-space: nowrap;
  }

  em:not(.error) {
    color: var(--accent);
  }

  .confirm {
    margin-top: 16px;
  }
</style>
