<!-- Rings what a page of the guide speaks of, on the map and among the controls. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { useTable } from "../table/table.svelte";
  import type { Page } from "./lessons";

  let { page }: { page: Page } = $props();

  const table = useTable();
  const { pointing } = table;

  $effect(() => {
    if (!page.city) return;
    const ping = { id: `guide ${page.city}`, city: page.city, seat: "p4" };
    untrack(() => (table.pings = [...table.pings, ping]));
    return () => (table.pings = table.pings.filter(({ id }) => id !== ping.id));
  });

  $effect(() => {
    // These replace the controls.
    void [pointing.question, pointing.destination, table.state];
    const ringed = page.ring?.map((selector) => document.querySelector(selector)).find(Boolean);
    ringed?.setAttribute("data-ringed", "");
    return () => ringed?.removeAttribute("data-ringed");
  });
</script>

<style>
  :global(main [data-ringed]:not(:focus-visible)) {
    border-radius: var(--radius);
    outline: 3px solid var(--focus);
    outline-offset: -2px;
    animation: beckon 0.9s ease-in-out infinite alternate;
  }

  @keyframes -global-beckon {
    to {
      outline-color: var(--accent);
      box-shadow: 0 0 18px 2px var(--accent);
    }
  }
</style>
