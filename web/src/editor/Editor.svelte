<script lang="ts">
  import { messageOf } from "../lib/api";
  import Message from "../ui/Message.svelte";
  import { Editing } from "./editing.svelte";
  import EditorScreen from "./EditorScreen.svelte";

  const opened = Editing.open();
</script>

{#await opened}
  <Message title="Setting out the board" />
{:then editing}
  <EditorScreen {editing} />
{:catch error}
  <Message title="The editor cannot open" problem={messageOf(error)} />
{/await}
