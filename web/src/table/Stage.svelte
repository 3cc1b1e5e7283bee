<!-- Presents what the decks and dice did: a banner for the big moments, and the cards as they turn. The log says the same to a screen reader. -->
<script lang="ts">
  import { cardName, cardText } from "../lib/catalog.svelte";
  import { PawnMark } from "../map";
  import type { Entry } from "../protocol";
  import Card from "../ui/Card.svelte";
  import Die from "../ui/Die.svelte";
  import { useTable } from "./table.svelte";

  const table = useTable();
  const { playback } = table;
  const MOST_SHOWN = 7;

  function bannerFor(entry: Entry | null): { title: string; text: string; tint: string } | undefined {
    if (!entry) return undefined;
    const { kind, text, color = "accent", card } = entry;
    if (kind === "epidemic") {
      const special = card && card !== "epidemic";
      return { title: "Epidemic", text: special ? `${cardName(card)}: ${cardText(card)}` : text, tint: "epidemic" };
    }
    const titles: Record<string, string> = {
      intensify: "Intensify",
      outbreak: "Outbreak",
      overrun: "Overrun",
      cure: "Breakthrough",
      eradicated: "Eradicated",
      strain: "Virulent strain",
    };
    return kind in titles ? { title: titles[kind], text, tint: kind === "intensify" ? "epidemic" : color } : undefined;
  }

  const banner = $derived(bannerFor(playback.entry));
  const reveals = $derived(playback.reveals.slice(-MOST_SHOWN));
</script>

{#key playback.entry}
  {#if banner}
    <div class="banner" data-banner={playback.entry?.kind} style:--tint="var(--{banner.tint})" aria-hidden="true">
      <strong>{banner.title}</strong>
      <span>{banner.text}</span>
    </div>
  {/if}
{/key}

<div class={["reveals", { resting: !playback.telling }]} aria-hidden="true">
  {#each reveals as entry (entry)}
    {#if entry.dice}
      <div class="dice" data-reveal="dice">
        {#each entry.dice as value, index (index)}<Die {value} />{/each}
      </div>
    {:else if !(entry.kind === "draw" && reveals.some((other) => other.kind === "epidemic" && other.card === entry.card))}
      <div class="turned" data-reveal={entry.kind}>
        <Card card={entry.card ?? null} infection={entry.kind === "flip"} />
        <span class="tag">
          {#if entry.kind === "flip"}Infected{:else}{#if entry.seat}<PawnMark
                seat={entry.seat}
                size={14}
              />{/if}Drawn{/if}
        </span>
      </div>
    {/if}
  {/each}
</div>

<style>
  .banner {
    position: absolute;
    inset: 0 0 auto;
    display: grid;
    justify-items: center;
    padding: 10px 12% 22px;
    background: linear-gradient(color-mix(in srgb, var(--tint) 24%, #05080c), rgb(5 8 12 / 0.85) 72%, transparent);
    text-align: center;
    pointer-events: none;
    animation: drop 0.3s var(--ease);
  }

  strong {
    color: var(--tint);
    font: 700 clamp(24px, 3vw, 38px) / 1.1 var(--font-display);
    letter-spacing: 0.1em;
    text-shadow: 0 0 28px var(--tint);
    text-transform: uppercase;
    animation: gather 0.9s var(--ease);
  }

  .reveals {
    --card-width: 76px;
    position: absolute;
    bottom: 8px;
    left: 10px;
    display: flex;
    align-items: flex-end;
    gap: 7px;
    perspective: 700px;
    pointer-events: none;
    transform-origin: bottom left;
    transition: scale 0.5s 0.9s var(--ease);
  }

  .resting {
    scale: 0.62;
  }

  .turned {
    display: grid;
    justify-items: center;
    gap: 3px;
    animation: turn 0.5s var(--ease);
  }

  .tag {
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 1px 8px;
    border-radius: 99px;
    background: var(--bg);
    font-size: 12px;
    font-weight: 700;
  }

  .dice {
    display: flex;
    gap: 12px;
    margin: 0 8px 44px;
  }

  @media (max-width: 639px), (max-height: 539px) {
    .reveals {
      --card-width: 56px;
      gap: 4px;
    }
  }

  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -30px;
    }
  }

  @keyframes gather {
    from {
      letter-spacing: 0.4em;
    }
  }

  @keyframes turn {
    from {
      opacity: 0;
      transform: translate(40px, -70px) rotateY(100deg) scale(1.5);
    }
  }
</style>
