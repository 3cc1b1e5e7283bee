<!-- A flask that holds the four cures. -->
<script lang="ts">
  let { size = 28 }: { size?: number } = $props();
</script>

<img src="/icon.svg" width={size} height={size} alt="" />
