<!-- The guide's card. It only watches the game, so the learner is free to stray and come back. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Pointer from "@lucide/svelte/icons/pointer";
  import X from "@lucide/svelte/icons/x";
  import { useTable } from "../table/table.svelte";
  import { lessonAfter, LESSONS, type Page } from "./lessons";
  import Rings from "./Rings.svelte";

  const STRAYED: Page = {
    title: "A way of your own",
    text: "The guide had another move in mind. Play on as you like, with Hint to help, or let it take your moves back.",
  };

  const table = useTable();
  const { playback, connection } = table;

  let closed = $state(false);
  let returning = $state(false);
  let reading = $state({ lesson: 0, page: 0 });

  // The log runs ahead of the state while a draw is being shown.
  const played = $derived(playback.log.slice(1, table.state.move_count + 1).map((it) => it.entries[0]?.move ?? ""));
  const lesson = $derived(lessonAfter(played));
  const pages = $derived(lesson === null ? [STRAYED] : LESSONS[lesson].pages);
  const number = $derived(reading.lesson === lesson ? reading.page : 0);
  const page = $derived(pages[number]);

  let card = $state<HTMLElement>();

  function turnTo(wanted: number) {
    reading = { lesson: lesson ?? 0, page: wanted };
    card?.focus();
  }

  async function comeBack() {
    const before = played;
    returning = true;
    card?.focus();
    for (let going = true; going && lessonAfter(before.slice(0, connection.state!.move_count)) === null;) {
      const { undo, revision } = connection.state!;
      going = await table.command(
        undo.deep && !table.info.settings.deep_undo
          ? { type: "configure", settings: { deep_undo: true } }
          : { type: "undo", after: revision },
      );
    }
    returning = false;
  }
</script>

{#if closed}
  <button class="button reopen" onclick={() => (closed = false)}><GraduationCap size={17} />Guide</button>
{:else}
  <section class="coach" aria-label="Guide" tabindex="-1" data-lesson={lesson ?? "strayed"} bind:this={card}>
    {#if lesson !== null}<progress aria-label="Lessons done" value={lesson} max={LESSONS.length}></progress>{/if}
    <div aria-live="polite" aria-atomic="true">
      {#key page}
        <div class="words">
          <h2><GraduationCap size={18} />{page.title}</h2>
          <p>{page.text}</p>
          {#if page.task}<p class="task" data-task><Pointer size={16} />{page.task}</p>{/if}
        </div>
      {/key}
    </div>
    {#if lesson === null}
      <button class="button primary onward" disabled={returning} onclick={comeBack}>Back to the lesson</button>
    {:else if !page.task}
      <button class="button primary onward" onclick={() => turnTo(number + 1)}>Next<ArrowRight size={16} /></button>
    {/if}
    <div class="corner">
      {#if number > 0}
        <button aria-label="Read the last page again" onclick={() => turnTo(number - 1)}>
          <ArrowLeft size={17} />
        </button>
      {/if}
      <button aria-label="Hide the guide" onclick={() => (closed = true)}><X size={17} /></button>
    </div>
  </section>
  {#if !playback.telling}<Rings {page} />{/if}
{/if}

<style>
  /* On a small screen the card is a strip that the map makes room for, so it never hides a city. */
  :global(:has(> .coach)) {
    display: flex;
    flex-direction: column;
  }

  .coach {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    order: -1;
    min-height: 140px;
    padding: 12px 12px 8px;
    overflow: hidden;
    outline: 0;
    background: var(--surface-2);
    font-size: 14px;
    line-height: 1.3;
  }

  progress {
    position: absolute;
    inset: 0 0 auto;
    width: 100%;
    height: 4px;
    border: 0;
    appearance: none;
    background: var(--line-strong);
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--accent);
    transition: width 0.5s var(--ease);
  }

  progress::-moz-progress-bar {
    background: var(--accent);
  }

  .words {
    animation: rise 0.35s var(--ease);
  }

  h2,
  .task {
    display: flex;
    align-items: center;
    gap: 7px;
  }

  h2 {
    margin-bottom: 5px;
    font-size: 18px;
  }

  .task {
    margin-top: 9px;
    color: var(--accent);
    font-size: 15px;
    font-weight: 700;
  }

  .onward {
    align-self: end;
    min-height: 34px;
    margin-top: auto;
  }

  .corner {
    position: absolute;
    top: 6px;
    right: 4px;
    display: flex;
  }

  .corner button {
    display: grid;
    place-content: center;
    width: 32px;
    height: 32px;
    border-radius: 8px;
    color: var(--muted);
  }

  .corner button:hover {
    background: var(--surface-3);
  }

  .reopen {
    position: absolute;
    bottom: 6px;
    left: 50%;
    translate: -50%;
  }

  @media (min-width: 640px) and (max-width: 1199px) {
    .coach {
      min-height: 116px;
    }
  }

  /* Over the southern seas, where no lesson goes. */
  @media (min-width: 1200px) and (min-height: 640px) {
    .coach {
      position: absolute;
      bottom: 12px;
      left: 37%;
      width: 430px;
      min-height: 148px;
      padding: 16px 16px 12px;
      border: 1px solid var(--line-strong);
      border-radius: var(--radius-large);
      box-shadow: var(--shadow);
      font-size: 15px;
    }

    h2 {
      font-size: 20px;
    }
  }
</style>
