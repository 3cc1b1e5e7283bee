import { expect, test } from "vitest";
import type { View } from "../protocol";
import { blankDraft, toPosition } from "./draft";
import { putCard } from "./piles";

const EVENTS = ["airlift", "forecast", "borrowed-time"];

function draft() {
  const dealt = {
    rules: "on-the-brink",
    options: [],
    settings: {},
    epidemics: 4,
    events: [],
    turn: "p2",
    actions_left: 4,
    players: [
      { role: "medic", city: "atlanta", hand: ["lima"] },
      { role: "contingency-planner", city: "atlanta", hand: [], stored: null },
    ],
    cubes: { paris: { blue: 3 } },
    stations: ["atlanta"],
    cured: [],
    outbreaks: 0,
    epidemics_drawn: 0,
    player_deck: { unseen: [] },
    infection_deck: [["lima"]],
    player_discard: [],
    infection_discard: ["paris"],
    removed: {},
  };
  return blankDraft(dealt as unknown as View);
}

test("a blank draft keeps nothing of the deal but its roles, and writes no empty keys", () => {
  const blank = { ...draft(), cubes: { lima: { red: 0 } }, layers: [[]] };
  expect(toPosition(blank, EVENTS)).toEqual({
    rules: "on-the-brink",
    epidemics: 4,
    turn: "p1",
    stations: ["atlanta"],
    players: [
      { role: "medic", city: "atlanta" },
      { role: "contingency-planner", city: "atlanta" },
    ],
  });
});

test("a board without stations says so", () => {
  expect(toPosition({ ...draft(), stations: [] }, EVENTS).stations).toEqual([]);
});

test("a card leaves its place in the same deck, and not the other deck's", () => {
  const edited = draft();
  putCard(edited, { name: "infection_discard" }, "lima");
  putCard(edited, { name: "hand", index: 0 }, "lima");
  putCard(edited, { name: "player_discard" }, "lima");
  expect([edited.players[0].hand, edited.player_discard, edited.infection_discard]).toEqual([[], ["lima"], ["lima"]]);
});

test("naming an undrawn event lists those in sight too", () => {
  const edited = draft();
  edited.players[1].stored = "airlift";
  putCard(edited, { name: "undrawn" }, "forecast");
  expect(toPosition(edited, EVENTS).events).toEqual(["airlift", "forecast"]);
});
