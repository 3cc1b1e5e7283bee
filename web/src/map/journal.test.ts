import { expect, test } from "vitest";
import { applyEntry } from "./journal";
import type { MapEntry, Pieces } from "./types";

const before: Pieces = {
  players: [
    { role: "sailor", city: "vigo" },
    { role: "nurse", city: "jaen", prevention: null },
  ],
  cubes: { vigo: { blue: 2 } },
  stations: ["lima", "paris"],
  quarantined: ["lima"],
  water: { r3: 2 },
};

test.each<[MapEntry, object]>([
  [{ kind: "cube", city: "vigo", color: "red" }, { cubes: { vigo: { blue: 2, red: 1 } } }],
  [{ kind: "remove", city: "vigo", color: "blue", count: 2 }, { cubes: { vigo: { blue: 0 } } }],
  [
    { kind: "cube-moved", from: "vigo", to: "porto", color: "blue" },
    { cubes: { vigo: { blue: 1 }, porto: { blue: 1 } } },
  ],
  [
    { kind: "pawn", seat: "p2", to: "granada" },
    { players: [before.players[0], { ...before.players[1], city: "granada" }] },
  ],
  [
    { kind: "prevention", region: "r31" },
    { players: [before.players[0], { ...before.players[1], prevention: "r31" }] },
  ],
  [{ kind: "station", city: "cairo", from: "lima" }, { stations: ["paris", "cairo"] }],
  [{ kind: "hospital", city: "vigo", color: "blue" }, { hospitals: { blue: "vigo" } }],
  [{ kind: "rail", from: "vigo", to: "porto" }, { rails: [["vigo", "porto"]] }],
  [{ kind: "stopped", city: "vigo", by: "water", region: "r3" }, { water: { r3: 1 } }],
  [{ kind: "stopped", city: "vigo", by: "nurse", region: "r3" }, {}],
  [{ kind: "lift", city: "lima" }, { quarantined: [] }],
  [{ kind: "some-later-kind", city: "lima" }, {}],
])("%j", (entry, changed) => {
  const given = structuredClone(before);
  expect(applyEntry(given, entry)).toEqual({ ...before, ...changed });
  expect(given).toEqual(before);
});
