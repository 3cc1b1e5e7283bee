defaults:
  options: [closed-hands]
  player_deck: [rest]

cases:
- name: a card is asked for, and its holder names it
  position: {players: [{role: scientist}, {role: researcher, hand: [paris, lima, airlift]}]}
  steps:
  - {refuse: take paris p2, because: hands are closed}
  - take p2
  - {phase: choice, to_move: p2}
  - legal: [offer paris, offer lima, decline]
  - offer lima
  - {actions_left: 3, p1: {hand: [lima]}}

- name: a declined request is free, and is repeated only after an action
  position: {players: [{role: scientist}, {role: medic, hand: [paris]}], cubes: {atlanta: {blue: 1}}}
  steps:
  - take p2
  - legal: [decline]
  - decline
  - {actions_left: 4}
  - {refuse: take p2, because: already declined}
  - treat blue
  - take p2

- name: nobody asks for a card that is known to be elsewhere
  position: {players: [{role: scientist}, {role: medic, hand: [paris]}], player_discard: [atlanta]}
  steps: [{refuse: take p2}]

- name: a declined take leaves the Epidemiologist her collect
  position: {rules: on-the-brink, players: [{role: epidemiologist}, {role: medic, hand: [paris]}]}
  steps: [take p2, decline, collect p2, offer paris, {actions_left: 4, p1: {hand: [paris]}}, {refuse: collect p2}]

- name: the Epidemiologist asks each player once a turn
  position:
    rules: on-the-brink
    players: [{role: epidemiologist}, {role: medic, hand: [paris]}, {role: scientist, hand: [lima]}]
  steps: [collect p2, decline, {refuse: collect p2}, collect p3, offer lima]

- name: each correspondent picks their own card, and not the one just received
  position:
    rules: iberia
    players: [{role: sailor, city: porto, hand: [vigo, mail-correspondence]}, {role: politician, city: madrid, hand: [soria]}]
  steps:
  - {refuse: mail-correspondence p1 vigo p2 soria, because: hands are closed}
  - mail-correspondence p1 p2
  - offer vigo
  - legal: [offer soria]
  - offer soria
  - {p1: {hand: [soria]}, p2: {hand: [vigo]}}

- name: a telegraph waits for a sender without City cards, so that nobody learns it
  position:
    rules: iberia
    players: [{role: sailor, city: porto, hand: [telegraph-message]}, {role: politician, city: madrid, hand: [new-rails]}]
  steps: [telegraph-message p2 p1, {to_move: p2}, {legal: [done]}]
