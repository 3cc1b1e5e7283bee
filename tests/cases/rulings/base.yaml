defaults:
  players: [{role: scientist}, {role: researcher}]
  player_deck: [osaka, taipei, rest]
  infection_deck: [beijing, sydney, rest]

cases:
- name: no move takes a pawn to the city it is in
  position: {players: [{role: scientist, hand: [atlanta, airlift]}, {role: researcher}]}
  steps:
  - {refuse: direct atlanta, because: already in Atlanta}
  - {refuse: charter atlanta}
  - {refuse: shuttle atlanta}
  - {refuse: airlift p2 atlanta}

- name: refusals name what is missing
  position: {players: [{role: scientist, hand: [paris]}, {role: researcher, city: miami}]}
  steps:
  - {refuse: drive paris, because: Paris is not linked to Atlanta}
  - {refuse: direct lima, because: takes the Lima card}
  - {refuse: charter lima, because: takes the Atlanta card}
  - {refuse: build, because: already has a research station}
  - {refuse: treat blue, because: Atlanta has no blue cube}
  - {refuse: give paris p2, because: p2 is not another player in your city}
  - {refuse: cure blue paris, because: exactly 4 blue City cards}
  - {refuse: drive chicago pawn p2, because: may not move that player's pawn}
  - {refuse: fly lima with paris, because: only the Operations Expert}
  - {refuse: airlift p1 lima, because: nobody holds Airlift}
  - {refuse: discard paris, because: over the hand limit}
  - {refuse: next, because: remaining actions}

- name: an outbreak's cubes go first to the cities with most cubes
  position:
    phase: infect
    settings: {cubes: 7}
    cubes: {atlanta: {blue: 3}, washington: {blue: 2}, miami: {blue: 1}}
    infection_deck: [atlanta, rest]
  steps: [next, {result: lost-cubes, cubes: {atlanta: {blue: 3}, washington: {blue: 3}, miami: {blue: 1}}}]

- name: the last outbreak places nothing
  position: {phase: infect, outbreaks: 7, cubes: {santiago: {yellow: 3}}, infection_deck: [santiago, rest]}
  steps: [next, {result: lost-outbreaks, phase: over, cubes: {santiago: {yellow: 3}}}, {legal: []}, {refuse: end, because: over}]

- name: an outbreak places all its cubes before the outbreak it causes moves the marker
  position:
    phase: infect
    outbreaks: 6
    cubes: {lima: {yellow: 3}, santiago: {yellow: 3}}
    infection_deck: [lima, rest]
  steps:
  - next
  - result: lost-outbreaks
    cubes: {lima: {yellow: 3}, santiago: {yellow: 3}, bogota: {yellow: 1}, mexico-city: {yellow: 1}}

- name: a fourth cube needs no supply until it spreads
  position:
    players: [{role: scientist}, {role: quarantine-specialist, city: bogota}]
    phase: infect
    settings: {cubes: 3}
    cubes: {santiago: {yellow: 3}}
    infection_deck: [santiago, rest]
  steps: [next, {result: null, outbreaks: 1}]

- name: losing on cards draws nothing
  position: {phase: draw, player_deck: [paris]}
  steps: [next, {result: lost-cards, player_deck: [paris], p1: {hand: []}}]

- name: an empty Infection deck is made anew from its discards
  position: {phase: infect, infection_deck: [], infection_discard: [lima]}
  steps: [next, {cubes: {lima: {yellow: 1}}}, next, {cubes: {lima: {yellow: 2}}, turn: p2}]

- name: with no Infection card anywhere nothing is infected
  position: {phase: draw, player_deck: [epidemic, paris], infection_deck: []}
  steps: [end, {cubes: {}, turn: p2, epidemics_drawn: 1}]

- name: the rate stays at four
  position: {phase: infect, epidemics: 10, epidemics_drawn: 9}
  steps: [next, next, next, {turn: p1}, next, {turn: p2}]

- name: a card drawn with an Epidemic is discarded after it
  position:
    players: [{role: scientist, hand: [paris, essen, milan, lima, lagos, cairo, delhi]}, {role: researcher}]
    phase: draw
    player_deck: [osaka, epidemic, rest]
  steps:
  - next
  - {phase: intensify}
  - {refuse: discard paris}
  - next
  - {phase: discard}
  - {refuse: end, because: discard down to 7 cards}
  - discard paris
  - {phase: infect}

- name: only the discarding player's events interrupt a discard
  position:
    players:
    - {role: scientist, hand: [paris, essen, milan, lima, lagos, cairo, delhi, one-quiet-night]}
    - {role: researcher, hand: [airlift]}
  steps: [{phase: discard}, {refuse: airlift p2 lima, because: waits for p1}, one-quiet-night, {phase: actions}, airlift p2 lima]

- name: of two players over the limit the lower seat is first
  position:
    settings: {hand_limit: 1}
    turn: p2
    players: [{role: scientist, hand: [paris, essen]}, {role: researcher, hand: [lima, lagos]}]
  steps: [{legal: [discard paris, discard essen]}, discard paris, {to_move: p2}, discard lima, {phase: actions}]

- name: a stored event is outside the limit, and is played in a discard but never discarded
  position:
    settings: {hand_limit: 1}
    players: [{role: contingency-planner, hand: [paris, essen], stored: one-quiet-night}, {role: researcher}]
  steps:
  - legal: [discard paris, discard essen, one-quiet-night]
  - one-quiet-night
  - {phase: discard, player_discard: [], p1: {stored: null}}

- name: the Contingency Planner stores one event at a time, and no City card
  position:
    players: [{role: contingency-planner}, {role: researcher}]
    player_discard: [airlift, forecast, atlanta]
  steps: [{refuse: retrieve atlanta}, retrieve airlift, {refuse: retrieve forecast, because: already holds an event}]

- name: an event that could do nothing is not played
  position:
    players: [{role: scientist, hand: [resilient-population, forecast]}, {role: researcher}]
    infection_deck: []
  steps: [{legal: [drive chicago, drive miami, drive washington, pass]}]

- name: Forecast shows a short deck and never refills it
  position:
    players: [{role: scientist}, {role: researcher, hand: [forecast, airlift]}]
    infection_deck: [lima, paris]
    infection_discard: [essen]
  steps:
  - forecast
  - {to_move: p2}
  - legal: [top lima, top paris]
  - {refuse: end}
  - top paris
  - {phase: actions, infection_deck: [paris, lima], infection_discard: [essen]}

- name: One Quiet Night after a flip waits for the next step
  position: {phase: infect, players: [{role: scientist, hand: [one-quiet-night]}, {role: researcher}]}
  steps: [next, one-quiet-night, next, end, {turn: p1, cubes: {beijing: {red: 1}, sydney: {red: 1}}}]

- name: One Quiet Night does not stack, and leaves Epidemics alone
  position:
    players: [{role: contingency-planner, hand: [one-quiet-night]}, {role: researcher}]
    player_deck: [epidemic, osaka, taipei, paris, rest]
    infection_deck: [beijing, rest, santiago]
  steps:
  - one-quiet-night
  - retrieve one-quiet-night
  - one-quiet-night
  - end
  - {cubes: {santiago: {yellow: 3}}, outbreaks: 0}
  - end
  - {outbreaks: 1}

- name: Government Grant moves a station once all six are built
  position:
    players: [{role: scientist, hand: [government-grant]}, {role: researcher}]
    stations: [atlanta, paris, lima, lagos, cairo, delhi]
  steps:
  - {refuse: government-grant tokyo, because: all six}
  - {refuse: government-grant lima from paris}
  - government-grant tokyo from atlanta
  - stations: [tokyo, paris, lima, lagos, cairo, delhi]

- name: an airlifted Medic clears on another's turn, and can eradicate
  position:
    players: [{role: scientist, hand: [airlift]}, {role: medic}]
    phase: infect
    cured: [yellow]
    cubes: {lima: {yellow: 3, red: 1}}
  steps: [airlift p2 lima, {cubes: {lima: {red: 1}}, eradicated: [yellow]}]

- name: the Dispatcher summons any pawn, and lends no special move
  position:
    players: [{role: dispatcher, hand: [lima]}, {role: operations-expert, hand: [paris]}, {role: medic, city: cairo}]
  steps:
  - {refuse: fly tokyo with lima}
  - {refuse: direct paris pawn p2}
  - {refuse: summon p2 lima}
  - summon p1 cairo
  - summon p3 atlanta
  - {actions_left: 2, p1: {city: cairo}, p3: {city: atlanta}}

- name: the Researcher passes no event
  position: {players: [{role: scientist}, {role: researcher, hand: [airlift]}]}
  steps: [{refuse: take airlift p2, because: only City cards}]

- name: strict-events keeps the stop, and allows events between two Epidemics
  position:
    options: [strict-events]
    phase: draw
    players: [{role: scientist, hand: [resilient-population, airlift]}, {role: researcher}]
    player_deck: [epidemic, epidemic, rest]
  steps:
  - next
  - legal: [next]
  - {refuse: airlift p1 lima, because: inside an Epidemic}
  - next
  - {phase: epidemic}
  - airlift p1 lima

- name: discard-whole-hand waits for the Epidemic, and keeps the card drawn with it
  position:
    options: [discard-whole-hand]
    settings: {hand_limit: 2}
    phase: draw
    players: [{role: scientist, hand: [paris, airlift]}, {role: researcher}]
    player_deck: [osaka, epidemic, rest]
  steps: [next, {p1: {hand: [paris, airlift, osaka]}}, next, {phase: infect, p1: {hand: [osaka]}}]

- name: discard-whole-hand keeps all the cards just gained, even above the limit
  position: {options: [discard-whole-hand], settings: {hand_limit: 1}, phase: draw}
  steps: [next, {phase: infect, p1: {hand: [osaka, taipei]}}, end, {p1: {hand: [osaka, taipei]}}]

- name: a cure never takes fewer than one card
  position: {settings: {cure_cards: 1}, players: [{role: scientist, hand: [paris]}, {role: researcher}]}
  steps: [{refuse: cure blue}, {refuse: cure red}, cure blue paris, {cured: [blue]}]
