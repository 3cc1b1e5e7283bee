/** The rules in short. Roles, cards and options are not here: their texts come from the server. */

import { count } from "../lib/text";

export interface Chapter {
  title: string;
  lead?: string;
  points: [term: string, meaning: string][];
}

/** A setting's number at this table. */
export type Setting = (key: string) => number;

const goal = (win: string, setting: Setting): Chapter => ({
  title: "The goal",
  lead: "Everyone is on one team.",
  points: [
    ["You win", win],
    ["Outbreaks", `Reaching ${count(setting("outbreak_limit"), "outbreak")} loses the game.`],
    ["Cubes", `So does needing a cube of a colour whose supply of ${setting("cubes")} is used up.`],
    ["Time", "So does having to draw when fewer than two Player cards are left."],
  ],
});

const turn = (setting: Setting): Chapter => ({
  title: "A turn",
  points: [
    ["1. Act", `Spend up to ${count(setting("actions"), "action")}, in any mix.`],
    [
      "2. Draw",
      `Two Player cards come to you. Anyone over the hand limit of ${setting("hand_limit")} discards, or plays events, down to it.`,
    ],
    ["3. Infect", "Infection cards turn over, as many as the rate shows. Each city named gains a cube."],
    ["Events", "These cost no action, and can be played on anyone's turn, between any two steps."],
  ],
});

const SHARE: [string, string] = [
  "Give or take",
  "When two pawns meet, the card of that very city may pass between them.",
];

const worldActions = (setting: Setting): Chapter => ({
  title: "Actions",
  points: [
    ["Drive", "Follow one link."],
    ["Direct flight", "Spend a card to land in the city it names."],
    ["Charter flight", "Spend the card of the city you stand in to land anywhere."],
    ["Shuttle", "Hop between two stations, with no card."],
    ["Build", "Spend the card of the city you stand in to put a station there. There are six; after that, one moves."],
    ["Treat", "Take one cube off your city, or the whole colour once it is cured."],
    SHARE,
    [
      "Cure",
      `At a station, hand in ${count(setting("cure_cards"), "card")} of one colour. A cured disease with no cube left is eradicated, and never returns.`,
    ],
  ],
});

const SPREAD: Chapter = {
  title: "How disease spreads",
  points: [
    [
      "Outbreak",
      "A city holds three cubes of a colour at most. In place of a fourth, all its neighbours gain one, which can set them off too. No city breaks out twice from one card.",
    ],
    ["Epidemic", "The rate steps along its track, and the city at the bottom of the Infection deck takes three cubes."],
    [
      "Intensify",
      "After an Epidemic the Infection discards are shuffled and go back on top. The cities already hit are about to be hit again.",
    ],
  ],
};

const purpleSpread = (setting: Setting): [string, string] => [
  "Purple",
  `A fifth disease with ${count(setting("purple_cubes"), "cube")} and no home. Mutation cards seed it from the bottom of the Infection deck, and a purple city whose card turns over gains purple as well as its own colour.`,
];

const brink = (setting: Setting): Chapter => ({
  title: "Challenges",
  lead: "There are more roles and events, and room for five. Each challenge is a choice at set-up.",
  points: [
    purpleSpread(setting),
    [
      "Beating purple",
      `Cure it with any ${count(setting("cure_cards"), "City card")}, one of a city that has purple; or find the other four cures and clear purple off the map.`,
    ],
    [
      "Virulent Strain",
      "At the first Epidemic, the most widespread disease turns virulent. Every Epidemic then gives it a new twist, and some last all game.",
    ],
  ],
});

const contagious = (setting: Setting): Chapter => ({
  title: "Purple and quarantines",
  lead: "The team needs the Medic. Purple has no cure, so it can only be treated away.",
  points: [
    purpleSpread(setting),
    [
      "The dice",
      "Two dice end each turn. On 11, each city next to you gains a purple cube, and on 3 two. On 12 they gain two and your city one. On 2, you pick a neighbour of a purple city to gain one, and your city gains one.",
    ],
    [
      "Quarantine",
      "Give up your whole turn to seal your city or a neighbour. Outbreaks and dice cubes cross its edge in neither direction, but its own card still infects it. Only the Medic goes in or out.",
    ],
    ["Lift", "The Scientist or the Epidemiologist reopens a city, from anywhere, for one action."],
  ],
});

const iberiaActions = (setting: Setting): Chapter => ({
  title: "Actions",
  lead: "It is 1848, and nobody flies. Each player starts in a city from their hand.",
  points: [
    ["Carriage", "Follow one link, solid or dashed."],
    ["Train", "Ride as far as the railroad runs."],
    ["Ship", "Go from port to port by spending a card in the colour of the port you reach."],
    ["Railroad", "Lay track on a solid link out of your city."],
    ["Hospital", "Spend the card of the city you stand in to put that colour's one hospital there."],
    ["Treat", "Take one cube off your city. Research does not speed this up, and nothing is eradicated."],
    SHARE,
    ["Research", `At a disease's own hospital, hand in ${count(setting("cure_cards"), "card")} of its colour.`],
    [
      "Purify",
      "Put two water tokens in a region you touch, by spending a card in the colour of one of its cities or of a researched disease. Each token soaks up one cube bound for a city on that region.",
    ],
  ],
});

const IBERIA_CHALLENGES: Chapter = {
  title: "Challenges",
  points: [
    ["Historical Diseases", "Any of the four diseases can be given a trait of its own. See Options."],
    [
      "Influx of Patients",
      "Before you draw, each hospital pulls the nearest cube of its colour one move closer. A fourth cube overruns a hospital: the four flee to its neighbours, and it counts as an outbreak.",
    ],
  ],
};

export function chaptersOf(rules: string, setting: Setting): Chapter[] {
  if (rules === "iberia") {
    const aim = goal("The moment the fourth disease is researched.", setting);
    return [aim, turn(setting), iberiaActions(setting), SPREAD, IBERIA_CHALLENGES];
  }
  const play = [turn(setting), worldActions(setting), SPREAD];
  if (rules === "contagious-purple")
    return [goal("With four cures, and no purple cube on the map.", setting), ...play, contagious(setting)];
  const base = [goal("The moment the fourth cure is found. Cubes may still be on the map.", setting), ...play];
  return rules === "on-the-brink" ? [...base, brink(setting)] : base;
}
