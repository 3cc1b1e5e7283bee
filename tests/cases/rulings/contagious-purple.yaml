defaults:
  rules: contagious-purple
  players: [{role: scientist}, {role: medic}]
  player_deck: [osaka, taipei, paris, essen, rest]
  infection_deck: [beijing, sydney, seoul, manila, rest]
  dice: [7, 7]

cases:
- name: One Quiet Night skips the roll
  position: {phase: infect, dice: [12], players: [{role: scientist, hand: [one-quiet-night]}, {role: medic}]}
  steps: [one-quiet-night, next, {turn: p2, cubes: {}, dice: [12]}]

- name: a 2 with no purple places one cube here
  position: {phase: roll, dice: [2]}
  steps: [next, {turn: p2, cubes: {atlanta: {purple: 1}}}]

- name: a 2 asks even for one city, and a protected one may be picked
  position:
    phase: roll
    dice: [2]
    players: [{role: medic}, {role: quarantine-specialist, city: lima}]
    cubes: {santiago: {purple: 1}}
  steps: [next, {legal: [spread lima]}, spread lima, {cubes: {santiago: {purple: 1}, atlanta: {purple: 1}}}]

- name: on a 2 a sealed city is neither the source nor the pick
  position: {phase: roll, dice: [2], quarantined: [lima], cubes: {lima: {purple: 1}, santiago: {purple: 1}}}
  steps: [next, {turn: p2}]

- name: one roll is one card, so a city breaks out once
  position: {phase: roll, dice: [3], players: [{role: scientist, city: lima}, {role: medic}], cubes: {santiago: {purple: 3}}}
  steps: [next, {outbreaks: 1, cubes: {santiago: {purple: 3}, bogota: {purple: 2}, mexico-city: {purple: 2}, lima: {purple: 1}}}]

- name: a 12 places here first, and a linked city gets both cubes before the next
  position: {phase: roll, dice: [12], settings: {purple_cubes: 4}}
  steps: [next, {result: lost-cubes, cubes: {atlanta: {purple: 1}, chicago: {purple: 2}, miami: {purple: 1}}}]

- name: a player in a sealed city gets the cube for here and spreads none
  position: {phase: roll, dice: [12], quarantined: [atlanta]}
  steps: [next, {cubes: {atlanta: {purple: 1}}}]

- name: a sealed city takes an Epidemic's cubes and has no outbreak
  position:
    phase: draw
    quarantined: [lima]
    cubes: {lima: {yellow: 2}}
    player_deck: [epidemic, osaka, rest]
    infection_deck: [rest, lima]
  steps: [next, {outbreaks: 0, cubes: {lima: {yellow: 3}}, infection_discard: [lima]}]

- name: free moves and Borrowed Time may come before a quarantine
  position: {players: [{role: epidemiologist, hand: [borrowed-time]}, {role: medic, hand: [lima]}]}
  steps: [collect lima p2, borrowed-time, quarantine miami, {phase: draw, actions_left: 0}]

- name: no Borrowed Time follows a quarantine
  position: {players: [{role: scientist, hand: [borrowed-time]}, {role: medic}]}
  steps: [quarantine miami, {refuse: borrowed-time, because: whole turn}]

- name: passing spends the actions, so no quarantine follows
  position: {players: [{role: scientist, hand: [borrowed-time]}, {role: medic}]}
  steps: [pass, borrowed-time, {refuse: quarantine miami, because: whole turn}]

- name: fewer actions left than a turn has means that some were spent
  position: {actions_left: 3}
  steps: [{refuse: quarantine miami}]

- name: a sealed city is not sealed again, and only two roles lift
  position: {turn: p2, quarantined: [miami]}
  steps: [{refuse: quarantine miami}, {refuse: lift miami, because: only the Scientist and the Epidemiologist}]

- name: the Epidemiologist lifts from anywhere
  position: {players: [{role: epidemiologist}, {role: medic}], quarantined: [tokyo]}
  steps: [lift tokyo, {quarantined: [], actions_left: 3}]

- name: the Dispatcher and Airlift move only the Medic across a quarantine
  position:
    players: [{role: dispatcher, hand: [airlift]}, {role: medic}, {role: scientist, city: miami}]
    quarantined: [miami]
  steps:
  - {refuse: summon p3 atlanta, because: only the Medic}
  - {refuse: summon p1 miami}
  - {refuse: airlift p3 lima}
  - drive miami pawn p2
  - airlift p2 lima

- name: New Assignment cannot take the Medic away
  position: {players: [{role: scientist, hand: [new-assignment]}, {role: medic}]}
  steps: [{refuse: new-assignment p2 archivist, because: must keep its Medic}, new-assignment p1 archivist]

- name: no-quarantines takes the moves away
  position: {options: [no-quarantines]}
  steps: [{legal: [drive chicago, drive miami, drive washington, pass]}]

- name: purple is never eradicated, and the last purple cube wins after four cures
  position: {cured: [blue, yellow, black, red], cubes: {atlanta: {purple: 1}}}
  steps: [treat purple, {result: won, eradicated: [blue, yellow, black, red]}]
