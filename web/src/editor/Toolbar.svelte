<script lang="ts">
  import Droplet from "@lucide/svelte/icons/droplet";
  import DropletOff from "@lucide/svelte/icons/droplet-off";
  import Eraser from "@lucide/svelte/icons/eraser";
  import Fence from "@lucide/svelte/icons/fence";
  import House from "@lucide/svelte/icons/house";
  import TrainTrack from "@lucide/svelte/icons/train-track";
  import Box from "@lucide/svelte/icons/box";
  import { seatAt } from "../lib/text";
  import { DiseaseMark, PawnMark } from "../map";
  import type { Editing } from "./editing.svelte";
  import ToolButton from "./ToolButton.svelte";
  import { cubeTool, eraser, hospitalTool, pawnTool, quarantineTool, railTool, stationTool, waterTool } from "./tools";

  let { editing }: { editing: Editing } = $props();

  /** Each shows where the ruleset's positions have its key. */
  const PIECES = [
    { key: "stations", label: "Station", tool: stationTool, Icon: House },
    { key: "quarantined", label: "Quarantine", tool: quarantineTool, Icon: Fence },
    { key: "hospitals", label: "Hospital", tool: hospitalTool, Icon: House },
    { key: "rails", label: "Railroad", tool: railTool, Icon: TrainTrack },
    { key: "water", label: "Add water", tool: waterTool(1), Icon: Droplet },
    { key: "water", label: "Take water", tool: waterTool(-1), Icon: DropletOff },
  ];
</script>

<div class="toolbar">
  <div class="tools" role="group" aria-label="Pieces to place">
    <ToolButton {editing} tool={cubeTool()}><Box size={16} /> Cubes</ToolButton>
    {#each editing.dealt.status.colors as color (color)}
      <ToolButton {editing} tool={cubeTool(color)} label="Add {color} cubes"><DiseaseMark {color} /></ToolButton>
    {/each}
    <ToolButton {editing} tool={eraser} label="Clear cubes"><Eraser size={16} /></ToolButton>
    <hr />
    {#each editing.draft.players.keys() as index (index)}
      <ToolButton {editing} tool={pawnTool(index)} label="Place pawn {index + 1}">
        <PawnMark seat={seatAt(index)} />
      </ToolButton>
    {/each}
    <hr />
    {#each PIECES.filter(({ key }) => key in editing.dealt.view) as { label, tool, Icon } (tool.id)}
      <ToolButton {editing} {tool}><Icon size={16} /> {label}</ToolButton>
    {/each}
  </div>
  <p role="status">{editing.tool.help}</p>
</div>

<style>
  .toolbar {
    display: grid;
    gap: 4px;
    padding: 6px 8px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .tools {
    display: flex;
    gap: 5px;
    padding: 4px;
    overflow-x: auto;
  }

  hr {
    margin: 4px;
    border: 0;
    border-left: 1px solid var(--line);
  }

  p {
    padding: 0 4px;
    color: var(--muted);
    font-size: 14px;
  }
</style>
