<script lang="ts">
  import { get, messageOf } from "../lib/api";
  import type { Replay } from "../protocol";
  import Message from "../ui/Message.svelte";
  import { Cursor } from "./cursor.svelte";
  import ReplayScreen from "./ReplayScreen.svelte";

  let { id }: { id: string } = $props();
  const loading = $derived(get<Replay>(`/tables/${id}/replay`).then((replay) => new Cursor(replay)));
</script>

{#await loading}
  <Message title="Rewinding the game" />
{:then cursor}
  <ReplayScreen {id} {cursor} />
{:catch error}
  <Message title="There is no replay to show" problem={messageOf(error)} />
{/await}
