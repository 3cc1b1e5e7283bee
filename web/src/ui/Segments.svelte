<!-- A few exclusive choices, side by side. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    choices: { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  let { label, choices, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<div class="segments" role="radiogroup" aria-label={label}>
  {#each choices as choice (choice.value)}
    <label>
      <input type="radio" {name} checked={choice.value === value} onchange={() => onchange(choice.value)} />
      {choice.label}
    </label>
  {/each}
</div>

<style>
  .segments {
    display: inline-flex;
    flex-wrap: wrap;
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--bg);
  }

  label {
    position: relative;
    flex: 1 0 auto;
    min-width: 40px;
    padding: 7px clamp(7px, 2vw, 11px);
    border-radius: 7px;
    font-size: 14px;
    font-weight: 600;
    text-align: center;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 7px;
    appearance: none;
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--accent);
    color: var(--ink);
  }
</style>
