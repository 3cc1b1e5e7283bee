defaults:
  rules: on-the-brink
  players: [{role: scientist}, {role: researcher}]
  player_deck: [osaka, taipei, paris, essen, rest]
  infection_deck: [beijing, sydney, seoul, manila, rest]

cases:
- name: becoming the Generalist adds an action
  position: {actions_left: 1, players: [{role: scientist, hand: [new-assignment]}, {role: researcher}]}
  steps: [{refuse: new-assignment p1 researcher}, new-assignment p1 generalist, {actions_left: 2}]

- name: but not after the actions
  position: {phase: draw, players: [{role: scientist, hand: [new-assignment]}, {role: researcher}]}
  steps: [new-assignment p1 generalist, {phase: draw, actions_left: 0}]

- name: leaving the Generalist takes no action away, and returning adds none
  position: {players: [{role: generalist, hand: [new-assignment]}, {role: researcher}]}
  steps:
  - new-assignment p1 contingency-planner
  - {actions_left: 5}
  - retrieve new-assignment
  - new-assignment p1 generalist
  - {actions_left: 4}

- name: a new role loses the stored event
  position: {players: [{role: contingency-planner, stored: airlift, hand: [new-assignment]}, {role: researcher}]}
  steps: [new-assignment p1 medic, {removed: {player: [airlift], infection: []}}, {refuse: airlift p1 lima}]

- name: a new role returns the samples to the supply
  position:
    settings: {cubes: 2}
    phase: infect
    players: [{role: field-operative, samples: {red: 2}, hand: [new-assignment]}, {role: researcher}]
  steps: [new-assignment p1 medic, end, {result: null, turn: p2}]

- name: an Archivist who leaves the role discards at once
  position:
    settings: {hand_limit: 1}
    players: [{role: scientist, hand: [new-assignment]}, {role: archivist, hand: [lima, lagos]}]
  steps: [new-assignment p2 medic, {phase: discard, to_move: p2}]

- name: a retrieve names both roles that have one
  position: {player_discard: [airlift]}
  steps: [{refuse: retrieve airlift, because: only the Contingency Planner or the Archivist}]

- name: the Containment Specialist works on any arrival, before Mobile Hospital
  position:
    players: [{role: containment-specialist, hand: [mobile-hospital, airlift]}, {role: researcher}]
    cubes: {miami: {yellow: 2}, lima: {yellow: 3}}
  steps: [mobile-hospital, drive miami, {cubes: {lima: {yellow: 3}}}, airlift p1 lima, {cubes: {lima: {yellow: 2}}}]

- name: the Epidemiologist collects after her actions, but not after the draw or out of turn
  position:
    phase: draw
    players: [{role: epidemiologist}, {role: researcher, hand: [lima, airlift]}]
  steps:
  - {refuse: collect airlift p2}
  - next
  - {refuse: collect lima p2, because: before the cards are drawn}
  - end
  - {refuse: collect lima p2, because: own turn}
  - end
  - pass
  - collect lima p2

- name: samples are taken once a turn, and are not in the supply
  position:
    settings: {cubes: 2}
    players: [{role: field-operative}, {role: researcher}]
    cubes: {atlanta: {red: 2}}
  steps: [sample red, {refuse: sample red, because: once a turn}, end, {result: lost-cubes}]

- name: a sample is released on anyone's turn, but not inside an Epidemic
  position:
    phase: draw
    players: [{role: scientist}, {role: field-operative, samples: {red: 2}}]
    player_deck: [epidemic, osaka, rest]
  steps: [release red, next, {refuse: release red}, next, release red, {p2: {samples: {}}}]

- name: sampling the last cube eradicates
  position: {players: [{role: field-operative}, {role: researcher}], cubes: {atlanta: {red: 1}}, cured: [red]}
  steps: [sample red, {eradicated: [red], p1: {samples: {red: 1}}}]

- name: the Troubleshooter keeps the card when she flies another pawn
  position: {players: [{role: troubleshooter, hand: [lima, special-orders]}, {role: researcher}]}
  steps: [special-orders p2, direct lima pawn p2, {p1: {hand: [lima]}, p2: {city: lima}}]

- name: a second Special Orders adds a pawn, and both end with the turn
  position: {players: [{role: contingency-planner, hand: [special-orders]}, {role: researcher}, {role: medic}]}
  steps:
  - {refuse: special-orders p1}
  - special-orders p2
  - retrieve special-orders
  - special-orders p3
  - drive miami pawn p2
  - drive miami pawn p3
  - end
  - {refuse: drive atlanta pawn p3}

- name: an event tied to a phase is not played in a discard that interrupts it
  position:
    settings: {hand_limit: 2}
    players: [{role: scientist, hand: [borrowed-time, mobile-hospital, special-orders]}, {role: researcher}]
  steps: [{legal: [discard borrowed-time, discard mobile-hospital, discard special-orders]}]

- name: events tied to the actions say so
  position: {phase: infect, players: [{role: scientist, hand: [borrowed-time, mobile-hospital]}, {role: researcher}]}
  steps:
  - {refuse: borrowed-time, because: during the actions or right after}
  - {refuse: mobile-hospital, because: only during the actions}

- name: Mobile Hospital asks which colour, and ignores flights
  position:
    players: [{role: scientist, hand: [mobile-hospital, lima]}, {role: researcher}]
    cubes: {miami: {yellow: 1, blue: 1}, lima: {yellow: 1}}
  steps:
  - mobile-hospital
  - drive miami
  - legal: [remove miami blue, remove miami yellow]
  - remove miami blue
  - direct lima
  - cubes: {miami: {yellow: 1}, lima: {yellow: 1}}

- name: Commercial Travel Ban after a flip ends the step, and lies in no pile
  position: {phase: infect, players: [{role: scientist, hand: [commercial-travel-ban]}, {role: researcher}]}
  steps:
  - next
  - commercial-travel-ban
  - {turn: p2, phase: actions, player_discard: [], removed: {player: [], infection: []}}
  - end
  - {player_discard: [commercial-travel-ban], cubes: {beijing: {red: 1}, sydney: {red: 1}}}

- name: Rapid Vaccine Deployment is open after a last-action cure, and stops at five
  position:
    actions_left: 1
    players: [{role: scientist, hand: [lima, lagos, miami, bogota]}, {role: researcher, hand: [rapid-vaccine-deployment]}]
    cubes: {lima: {yellow: 3}, santiago: {yellow: 3}, lagos: {yellow: 1}}
  steps:
  - cure yellow bogota lagos lima miami
  - rapid-vaccine-deployment
  - {refuse: done}
  - remove lima yellow
  - legal: [remove lima yellow, remove santiago yellow, done]
  - remove lima yellow
  - remove lima yellow
  - remove santiago yellow
  - remove santiago yellow
  - {phase: draw, cubes: {santiago: {yellow: 1}, lagos: {yellow: 1}}}

- name: any move closes Rapid Vaccine Deployment's window
  position:
    players: [{role: scientist, hand: [lima, lagos, miami, bogota, one-quiet-night, rapid-vaccine-deployment]}, {role: researcher}]
    cubes: {lima: {yellow: 1}}
  steps: [cure yellow bogota lagos lima miami, one-quiet-night, {refuse: rapid-vaccine-deployment, because: right after a cure}]

- name: a choice with nothing left but done ends by itself
  position: {players: [{role: scientist, hand: [remote-treatment]}, {role: researcher}], cubes: {lima: {yellow: 1}}}
  steps: [remote-treatment, remove lima yellow, {phase: actions}]

- name: Re-examined Research takes City cards only, and can force a discard
  position:
    settings: {hand_limit: 1}
    players: [{role: scientist, hand: [re-examined-research]}, {role: researcher, hand: [lagos]}]
    player_discard: [lima, airlift]
  steps: [{refuse: re-examined-research p2 airlift}, re-examined-research p2 lima, {phase: discard, to_move: p2}]

- name: mutation cards at the bottom are discarded until a city shows
  position:
    options: [mutation]
    phase: draw
    player_deck: [epidemic, osaka, rest]
    infection_deck: [rest, lima, mutation, mutation]
    cubes: {lima: {purple: 1}}
  steps: [next, {cubes: {lima: {purple: 1, yellow: 3}}, infection_discard: [lima, mutation, mutation]}]

- name: a last mutation card is discarded before the deck is refilled
  position: {options: [mutation], phase: infect, infection_deck: [mutation], infection_discard: [lima]}
  steps: [next, {cubes: {lima: {purple: 1}}}]

- name: purple and the city's own colour break out in chains of their own
  position: {options: [mutation], phase: infect, infection_deck: [santiago, rest], cubes: {santiago: {purple: 3, yellow: 3}}}
  steps: [next, {outbreaks: 2, cubes: {santiago: {purple: 3, yellow: 3}, lima: {purple: 1, yellow: 1}}}]

- name: purple comes first, and runs out like any colour
  position:
    options: [mutation]
    settings: {purple_cubes: 1}
    phase: infect
    cubes: {beijing: {purple: 1}}
  steps: [next, {result: lost-cubes, cubes: {beijing: {purple: 1}}}]

- name: The Mutation Threatens fills a city and breaks out once
  position:
    options: [mutation]
    phase: draw
    player_deck: [mutation-threatens, osaka, rest]
    infection_deck: [rest, santiago]
    cubes: {santiago: {purple: 2}}
  steps: [next, {outbreaks: 1, cubes: {santiago: {purple: 3}, lima: {purple: 1}}, player_discard: [mutation-threatens], p1: {hand: [osaka]}}]

- name: The Mutation Intensifies adds to exactly two
  position:
    options: [mutation]
    phase: draw
    player_deck: [mutation-intensifies, osaka, rest]
    cubes: {lima: {purple: 1}, lagos: {purple: 2}, cairo: {purple: 3}}
  steps: [next, {cubes: {lima: {purple: 1}, lagos: {purple: 3}, cairo: {purple: 3}}}]

- name: with purple eradicated the order is still asked, and no card is taken from the bottom
  position:
    options: [mutation]
    phase: draw
    cured: [purple]
    player_deck: [mutation-spreads, mutation-threatens, rest]
    infection_deck: [mutation, beijing, rest, mutation]
  steps: [next, resolve mutation-spreads, {infection_discard: []}, next, next, {cubes: {beijing: {red: 1}}, turn: p2}]

- name: a Mutation event is not retrieved
  position: {options: [mutation], players: [{role: contingency-planner}, {role: researcher}], player_discard: [mutation-spreads]}
  steps: [{refuse: retrieve mutation-spreads}]

- name: purple's cure with samples still needs a city that holds purple, and five cures win
  position:
    options: [mutation]
    players: [{role: field-operative, samples: {purple: 3}, hand: [lima, lagos, cairo, delhi]}, {role: researcher}]
    cubes: {lima: {purple: 1}}
    cured: [blue, yellow, black, red]
  steps: [{refuse: cure purple cairo delhi lagos samples}, cure purple cairo delhi lima samples, {result: won}]

- name: purple is never the strain
  position:
    options: [mutation, virulent-strain]
    phase: draw
    player_deck: [epidemic, osaka, rest]
    infection_deck: [rest, lima]
    cubes: {cairo: {purple: 3}, delhi: {purple: 3}}
  steps: [next, {strain: yellow, effects: []}]

- name: Unacceptable Loss takes what the supply has, up to four
  position:
    options: [virulent-strain]
    settings: {cubes: 5}
    phase: draw
    player_deck: [unacceptable-loss, osaka, rest]
    infection_deck: [rest, lima]
  steps: [next, {strain: yellow, strain_cubes_lost: 2, result: null}]

- name: Unacceptable Loss takes four
  position: {options: [virulent-strain], phase: draw, player_deck: [unacceptable-loss, osaka, rest]}
  steps: [next, {strain_cubes_lost: 4}]

- name: Uncounted Populations adds to exactly one strain cube, where nobody prevents it
  position:
    options: [virulent-strain]
    players: [{role: scientist}, {role: quarantine-specialist}]
    phase: draw
    strain: yellow
    player_deck: [uncounted-populations, osaka, rest]
    infection_deck: [rest, tokyo]
    cubes: {lima: {yellow: 1}, lagos: {yellow: 2}, miami: {yellow: 1}, cairo: {black: 1}}
  steps: [next, {cubes: {lima: {yellow: 2}, lagos: {yellow: 2}, miami: {yellow: 1}, cairo: {black: 1}, tokyo: {red: 3}}}]

- name: Hidden Pocket counts its own card, and fails if every cube is stopped
  position:
    options: [virulent-strain]
    players: [{role: scientist}, {role: medic, city: lima}]
    phase: draw
    strain: yellow
    cured: [yellow]
    player_deck: [hidden-pocket, osaka, rest]
    infection_deck: [rest, lima]
  steps: [next, {cubes: {}, eradicated: [yellow]}]

- name: Rate Effect adds a card under Commercial Travel Ban
  position:
    options: [virulent-strain]
    players: [{role: scientist, hand: [commercial-travel-ban]}, {role: researcher}]
    phase: infect
    strain: red
    effects: [rate-effect]
  steps: [commercial-travel-ban, next, {turn: p1}, next, {turn: p2}]

- name: Rate Effect ignores an eradicated strain
  position: {options: [virulent-strain], phase: infect, strain: red, cured: [red], effects: [rate-effect]}
  steps: [next, next, {turn: p2}]

- name: Rate Effect ignores a mutation card's bottom city
  position:
    options: [virulent-strain, mutation]
    phase: infect
    strain: red
    effects: [rate-effect]
    infection_deck: [mutation, lima, rest, tokyo]
  steps: [next, next, {turn: p2}]

- name: Slippery Slope stops the marker at the limit
  position: {options: [virulent-strain], phase: infect, strain: red, effects: [slippery-slope], outbreaks: 7, cubes: {beijing: {red: 3}}}
  steps: [next, {outbreaks: 8, result: lost-outbreaks}]

- name: under Government Interference one treatment frees every pawn, and a sample is none
  position:
    options: [virulent-strain]
    players: [{role: field-operative, hand: [airlift]}, {role: researcher}]
    strain: blue
    effects: [government-interference]
    cubes: {atlanta: {blue: 3}}
  steps: [sample blue, {refuse: airlift p2 lima, because: Government Interference}, treat blue, airlift p2 lima]

- name: under Government Interference Mobile Hospital counts as treating, for this turn
  position:
    options: [virulent-strain]
    players: [{role: scientist, hand: [mobile-hospital]}, {role: researcher, city: chicago}]
    strain: blue
    effects: [government-interference]
    cubes: {chicago: {blue: 3}}
  steps: [mobile-hospital, drive chicago, drive atlanta, end, {refuse: drive atlanta}]
