<script lang="ts">
  import { roleName, roleText } from "../lib/catalog.svelte";
  import { seatAt } from "../lib/text";
  import { PawnMark } from "../map";
  import type { SeatForm } from "./form";

  let {
    seats = $bindable(),
    roles,
    rolesFixed,
  }: { seats: SeatForm[]; roles: string[]; rolesFixed: boolean } = $props();

  const PLAYERS: Record<SeatForm["player"], string> = {
    you: "At this screen",
    open: "A friend, by link",
    strong: "Strong bot",
    quick: "Quick bot",
    random: "Random bot",
  };
</script>

<ol class="plain">
  {#each seats as seat, index (index)}
    <li>
      <PawnMark seat={seatAt(index)} size={30} />
      <input
        aria-label="Name of player {index + 1}"
        placeholder="{seat.player === 'you' || seat.player === 'open' ? 'Player' : 'Bot'} {index + 1}"
        maxlength="24"
        disabled={seat.player === "open"}
        bind:value={seat.name}
      />
      <select aria-label="Who plays seat {index + 1}" bind:value={seat.player}>
        {#each Object.entries(PLAYERS) as [value, label] (value)}<option {value}>{label}</option>{/each}
      </select>
      <select class="role" aria-label="Role of player {index + 1}" disabled={rolesFixed} bind:value={seat.role}>
        <option value="random">Random role</option>
        {#each roles as role (role)}
          <option value={role} disabled={seats.some((other) => other !== seat && other.role === role)}>
            {roleName(role)}
          </option>
        {/each}
      </select>
      {#if roleText(seat.role)}<p class="muted">{roleText(seat.role)}</p>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 8px;
  }

  li {
    display: grid;
    grid-template-columns: 30px repeat(3, minmax(0, 1fr));
    align-items: center;
    gap: 4px 8px;
  }

  p {
    grid-column: 2 / -1;
    font-size: 13px;
  }

  @media (max-width: 639px) {
    ol {
      gap: 14px;
    }

    li {
      grid-template-columns: 30px repeat(2, minmax(0, 1fr));
    }

    .role {
      grid-column: 2 / -1;
    }
  }
</style>
