/** Who the table waits for, in words, and when that is worth a sound. */

import { listed } from "../lib/text";
import type { Awaited, SeatInfo } from "../protocol";

type Reason = Awaited["reason"];

export interface Wait {
  reason: Reason;
  /** If any awaited seat is this browser's, then only its seats. */
  seats: SeatInfo[];
  mine: boolean;
  text: string;
}

const CALLS: Record<string, string> = {
  turn: "Your turn",
  draw: "Your turn to draw",
  discard: "You must discard",
  choice: "Your choice",
  pause: "Your chance to play an event",
  request: "Your answer is needed",
};

const DEEDS: Partial<Record<Reason, string>> = {
  draw: " to draw",
  discard: " to discard",
  choice: " to choose",
  pause: " to continue",
  request: " to answer",
};

export const isAway = (seat: SeatInfo): boolean => seat.holder === "other" && !seat.online;

export function waitOf(awaited: readonly Awaited[], table: readonly SeatInfo[]): Wait | null {
  const seats = table.filter(({ seat, holder }) =>
    // News of a taken seat comes just before the state that stops waiting for it.
    awaited.some((each) => each.seat === seat && (each.reason !== "seat" || holder === "open")),
  );
  if (seats.length === 0) return null;
  const [{ reason }] = awaited;
  const own = seats.filter(({ holder }) => holder === "you");
  if (own.length > 0) {
    const onlySome = table.some((seat) => seat.holder === "you" && !own.includes(seat));
    const who = onlySome ? `, ${listed(own.map(({ name }) => name))}` : "";
    return { reason, seats: own, mine: true, text: CALLS[reason] + who };
  }
  const names = listed(seats.map((seat) => seat.name + (isAway(seat) ? " (away)" : "")));
  const open = seats.length === 1 ? `a player in seat ${seats[0].seat.slice(1)}` : `${seats.length} more players`;
  return { reason, seats, mine: false, text: `Waiting for ${reason === "seat" ? open : names}${DEEDS[reason] ?? ""}` };
}

/** Someone who was already being waited for needs no call to go on with what they began. */
export function isNewCall(before: Wait | null, now: Wait | null): boolean {
  if (!now?.mine) return false;
  if (!before?.mine) return true;
  if (now.reason === before.reason && now.seats[0].seat === before.seats[0].seat) return false;
  return now.reason === "request" || now.reason === "discard" || (now.reason === "turn" && before.reason === "pause");
}
