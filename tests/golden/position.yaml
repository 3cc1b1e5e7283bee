# As a person types one. position.json is the same position, written in full.
rules: On the Brink
options: [mutation]
epidemics: 5
epidemics_drawn: 1
seed: 21
players:
  - {role: Medic, city: São Paulo, hand: [Lima, Airlift]}
  - {role: Field Operative, city: Cairo, samples: {black: 2}}
  - {role: Scientist, hand: [Paris, Essen, Milan]}
turn: p2
actions_left: 3
cubes:
  Lagos: {yellow: 3}
  Cairo: {black: 1, purple: 1}
  Tokyo: {red: 2}
stations: [Atlanta, Cairo]
cured: [red, blue]
outbreaks: 2
player_deck: [Montréal, epidemic, rest]
infection_deck: [[Lagos, Tokyo], rest, Sydney]
infection_discard: [Cairo]
