<!-- A request that waits for agreement, as the asked, the asker and everyone else see it. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { PawnMark } from "../map";
  import type { ConsentRequest } from "../protocol";
  import { useTable } from "../table/table.svelte";
  import type { Wait } from "./waiting";

  let { request, wait }: { request: ConsentRequest; wait: Wait } = $props();

  const table = useTable();
  const id = $props.id();
  const asked = $derived(wait.mine);
  /** With closed hands at one screen, the request is spelled out only to the seat that looks. */
  const unseen = $derived(
    asked && request.kind === "move" && !wait.seats.some(({ seat }) => seat in table.state.options),
  );
  let answering = false;

  async function answer(agree: boolean) {
    if (answering) return;
    answering = true;
    await table.command({ type: "answer", request: request.id, agree });
    answering = false;
  }

  // The card takes the focus, not a button: a key meant for something else must not agree.
  function attend(card: HTMLElement) {
    void unseen;
    const before = document.activeElement as HTMLElement | null;
    if (before?.matches("input")) return;
    card.focus();
    return () => document.activeElement === document.body && before?.focus({ preventScroll: true });
  }
</script>

<div
  class={["panel", { asked }]}
  style:--seat="var(--{request.seat})"
  role={asked ? "alertdialog" : "group"}
  aria-label="Request"
  aria-describedby={id}
  tabindex="-1"
  {@attach asked && attend}
>
  <PawnMark seat={request.seat} size={32} />
  <div class="words">
    <p class="eyebrow" data-awaited="request">{wait.text}</p>
    <p {id}>{request.text}</p>
  </div>
  <div class="answers">
    {#if asked}
      {#if unseen}
        {const { seat, name } = $derived(wait.seats[0])}
        <button class="button primary" onclick={() => table.command({ type: "look", seat })}>I am {name}</button>
      {:else}
        <button class="button primary" onclick={() => answer(true)}><Check size={16} />Agree</button>
      {/if}
      <button class="button" onclick={() => answer(false)}>Decline</button>
    {:else if table.mine.includes(request.seat)}
      <button class="button" onclick={() => answer(false)}>Withdraw</button>
    {:else if wait.seats.some((seat) => seat.may_vacate)}
      <button class="button" onclick={() => (table.dialog = "seats")}>Hand over</button>
    {/if}
  </div>
</div>

<style>
  .panel {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 10px;
    width: min(600px, 100%);
    padding: 10px 12px;
    outline: 0;
    background: var(--surface);
    pointer-events: auto;
    animation: rise 0.25s var(--ease);
  }

  .asked {
    border: 2px solid var(--seat);
  }

  .words {
    flex: 100 1 220px;
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .answers {
    display: flex;
    flex: 1 0 auto;
    gap: 6px;
  }

  .button {
    flex: 1 0 auto;
  }
</style>
