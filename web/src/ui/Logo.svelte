<script lang="ts">
  let { size = 28 }: { size?: number } = $props();
</script>

<svg viewBox="-25 -25 50 50" width={size} height={size} aria-hidden="true">
  {#each ["blue", "yellow", "red", "black"] as color, index (color)}
    <path d="M-2-2h-11a11 11 0 1 1 11-11z" transform="rotate({index * 90})" style:fill="var(--{color})" />
  {/each}
</svg>
