<script lang="ts">
  import { get, messageOf, session } from "../lib/api";
  import type { Link } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";
  import { toast } from "../ui/toast.svelte";

  let { id, onclose }: { id: string; onclose: () => void } = $props();
  let field = $state<HTMLInputElement>();

  async function address(): Promise<string> {
    const [{ share_url }, { path }] = await Promise.all([session(), get<Link>(`/tables/${id}/deal`)]);
    return new URL(path, share_url ?? location.origin).href;
  }

  async function copy(text: string) {
    field?.select();
    try {
      await navigator.clipboard.writeText(text);
      toast("The link is copied.");
    } catch {
      toast("The link is selected: copy it from there.");
    }
  }
</script>

<Dialog title="Share this deal" {onclose}>
  {#await address()}
    <p class="muted">Making the link.</p>
  {:then text}
    <p>Whoever opens this link gets the same roles, hands and decks, at a table of their own.</p>
    <div>
      <input bind:this={field} readonly aria-label="Link to the deal" value={text} />
      <button class="button primary" onclick={() => copy(text)}>Copy</button>
    </div>
  {:catch error}
    <p class="error" role="alert">{messageOf(error)}</p>
  {/await}
</Dialog>

<style>
  div {
    display: flex;
    gap: 8px;
    margin-top: 12px;
  }

  input {
    flex: 1;
  }
</style>
