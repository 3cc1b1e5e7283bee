<script lang="ts">
  import { catalog, ruleset } from "../lib/catalog.svelte";
  import type { View } from "../protocol";
  import { SHORTCUTS } from "../table/shortcuts";
  import Segments from "../ui/Segments.svelte";
  import { chaptersOf, type Chapter } from "./chapters";

  /** With a `game`, what is in play is flagged. Without one, the reader picks the ruleset. */
  let { rules, game }: { rules: string; game?: View } = $props();

  const { rulesets, roles, cards, options, settings } = catalog();
  const PARTS = ["Basics", "Roles", "Cards", "Options", "Keys"];

  let part = $state(PARTS[0]);
  let picked = $state<string>();

  const info = $derived(ruleset(picked ?? rules));
  const inPlay = $derived([
    ...(game?.players.map(({ role }) => roles[role]?.name) ?? []),
    ...(game?.options.map((option) => options[option]?.name) ?? []),
  ]);

  function chapter(title: string, ids: string[], texts: Record<string, { name: string; text: string }>): Chapter {
    return { title, points: ids.map((id) => [texts[id].name, texts[id].text]) };
  }

  const chapters = $derived.by((): Chapter[] => {
    if (part === "Roles") return [chapter("Roles", info.roles, roles)];
    if (part === "Options") return [chapter("Challenges and house rules", info.options, options)];
    if (part === "Keys") return [{ title: "The keyboard", points: SHORTCUTS }];
    if (part !== "Cards") {
      const basics = chaptersOf(info.id, (key) => game?.settings[key] ?? settings[key].default);
      return game?.options.length ? [chapter("At this table", game.options, options), ...basics] : basics;
    }
    const mutates = info.settings.includes("purple_cubes") && info.id !== "base" && info.board === "world";
    const threats = Object.keys(cards).filter((id) => cards[id].kind !== "event" && (mutates || id === "epidemic"));
    return [chapter("Events", info.events, cards), chapter("Threats", threats, cards)];
  });
</script>

<div class="choosers">
  <Segments
    label="Part"
    choices={PARTS.map((value) => ({ value, label: value }))}
    value={part}
    onchange={(value) => (part = value)}
  />
  {#if !game}
    <select aria-label="Ruleset" value={info.id} onchange={(event) => (picked = event.currentTarget.value)}>
      {#each rulesets as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
</div>

<div class="chapters">
  {#each chapters as { title, lead, points } (title)}
    <section>
      <h3>{title}</h3>
      {#if lead}<p class="muted">{lead}</p>{/if}
      <dl>
        {#each points as [term, meaning], index (index)}
          <div>
            <dt>
              {term}{#if inPlay.includes(term)}<small>In this game</small>{/if}
            </dt>
            <dd>{meaning}</dd>
          </div>
        {/each}
      </dl>
    </section>
  {/each}
</div>

<style>
  .choosers {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 8px;
  }

  .chapters {
    min-height: 100dvh;
  }

  h3 {
    margin: 22px 0 6px;
    color: var(--accent);
    font-size: 20px;
  }

  p {
    margin-bottom: 6px;
  }

  dl div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    padding: 7px 0;
    border-top: 1px solid var(--line);
  }

  dt {
    flex: 0 0 180px;
    font-weight: 700;
  }

  dd {
    flex: 1 1 300px;
  }

  small {
    display: block;
    color: var(--warning);
  }
</style>
