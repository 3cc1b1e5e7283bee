<!-- One line of the chat, by a person or by the table. -->
<script lang="ts">
  import type { ChatLine } from "../protocol";

  let { line }: { line: ChatLine } = $props();
</script>

{#if line.name === null}
  <i class="muted">{line.text}</i>
{:else}
  <b style:color="var(--{line.seat ?? 'muted'})"><bdi>{line.name}</bdi></b>
  <bdi>{line.text}</bdi>
{/if}

<style>
  b {
    margin-right: 2px;
  }
</style>
