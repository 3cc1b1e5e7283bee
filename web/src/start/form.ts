/** The set-up form's values, and the table that they ask for. The server judges whether the rules allow it. */

import type { BotName, NewSeat, NewTable, RulesetInfo } from "../protocol";

export interface SeatForm {
  name: string;
  role: string;
  player: "you" | "open" | BotName;
}

export interface Form {
  rules: string;
  epidemics: number;
  seats: SeatForm[];
  options: string[];
  settings: Record<string, number | null>;
  seed: string;
  deepUndo: boolean;
}

export const blankSeat = (): SeatForm => ({ name: "", role: "random", player: "you" });

export function blankForm(): Form {
  return {
    rules: "base",
    epidemics: 4,
    seats: [blankSeat(), blankSeat()],
    options: [],
    settings: {},
    seed: "",
    deepUndo: false,
  };
}

/** Keeps what the ruleset also offers, and drops the rest. */
export function fitTo(form: Form, rules: RulesetInfo): Form {
  return {
    ...form,
    rules: rules.id,
    seats: form.seats
      .slice(0, rules.players[1])
      .map((seat) => ({ ...seat, role: rules.roles.includes(seat.role) ? seat.role : "random" })),
    options: form.options.filter((option) => rules.options.includes(option)),
    settings: Object.fromEntries(Object.entries(form.settings).filter(([id]) => rules.settings.includes(id))),
  };
}

export function newSeats(seats: SeatForm[]): NewSeat[] {
  return seats.map(({ name, player }) => ({
    ...(name.trim() && player !== "open" ? { name: name.trim() } : {}),
    ...(player === "you" || player === "open" ? { holder: player } : { holder: "bot", bot: player }),
  }));
}

export function setupOf(form: Form): NewTable["setup"] {
  const settings = Object.entries(form.settings).filter((entry): entry is [string, number] => entry[1] != null);
  return {
    rules: form.rules,
    players: form.seats.length,
    epidemics: form.epidemics,
    roles: form.seats.map((seat) => seat.role),
    options: form.options,
    settings: Object.fromEntries(settings),
    // As text, because a number loses the last digits of a long seed.
    seed: form.seed.trim() || null,
  };
}
