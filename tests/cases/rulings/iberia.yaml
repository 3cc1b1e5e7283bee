defaults:
  rules: iberia
  players: [{role: politician, city: madrid}, {role: sailor, city: porto}]
  player_deck: [girona, huesca, teruel, cuenca, rest]
  infection_deck: [soria, cadiz, burgos, leon, rest]

cases:
- name: players start in a city they hold, and the oldest city goes first
  position:
    phase: setup
    players: [{role: nurse, hand: [madrid, vigo, new-rails]}, {role: sailor, hand: [cadiz]}]
  steps:
  - legal: [start madrid, start vigo]
  - {refuse: end}
  - start vigo
  - legal: [region r3, region r4, region r5]
  - region r4
  - {phase: setup, turn: p2, actions_left: 0, p2: {city: null}}
  - start cadiz
  - {phase: actions, turn: p2, p1: {hand: [madrid, vigo, new-rails], prevention: r4}}

- name: a hand of events starts anywhere
  position: {phase: setup, players: [{role: sailor, hand: [new-rails]}, {role: politician, hand: [cadiz]}]}
  steps: [{refuse: new-rails}, start soria]

- name: a forgotten fare is explained
  position: {players: [{role: politician, city: porto, hand: [vigo]}, {role: sailor, city: porto, hand: [braga]}]}
  steps:
  - {refuse: ship vigo, because: ship CITY with CARD}
  - end
  - {refuse: ship vigo with braga, because: for the Sailor it is written}

- name: a hospital moves, and is not built twice in one city
  position:
    players: [{role: politician, city: madrid, hand: [madrid]}, {role: sailor, city: porto, hand: [porto]}]
    hospitals: {red: leon, blue: porto}
  steps: [hospital, {hospitals: {red: madrid, blue: porto}}, end, {refuse: hospital}]

- name: the last token is placed alone, and extra needs three
  position:
    players: [{role: agronomist, city: madrid, hand: [leon, soria]}, {role: sailor, city: porto}]
    water: {r1: 12}
  steps:
  - {refuse: purify r8 with leon extra, because: three tokens}
  - water r8
  - purify r8 with leon
  - {water: {r1: 12, r8: 2}}
  - {refuse: purify r8 with soria, because: no purification token is left}

- name: an Epidemic stops at an outbreak, and spends no token after it
  position:
    phase: draw
    player_deck: [epidemic, girona, rest]
    infection_deck: [rest, albufeira]
    cubes: {albufeira: {blue: 3}}
    water: {r28: 1, r12: 1}
  steps: [next, {outbreaks: 1, water: {}, cubes: {albufeira: {blue: 3}, huelva: {blue: 1}}}]

- name: a region is asked for each cube
  position: {phase: draw, player_deck: [epidemic, girona, rest], infection_deck: [rest, soria], water: {r8: 2, r9: 1}}
  steps: [next, region r8, region r9, {phase: intensify, water: {}, cubes: {}}]

- name: the Nurse's token is null while she chooses, and needs no choice beside one region
  position: {players: [{role: nurse, city: huelva, prevention: r29}, {role: sailor, city: porto}]}
  steps: [carriage albufeira, {phase: actions, p1: {prevention: r28}}, carriage lisboa, {phase: choice, p1: {prevention: null}}]

- name: a Nurse who is a passenger places her token
  position: {players: [{role: sailor, city: porto}, {role: nurse, city: porto, prevention: r3}]}
  steps: [ship huelva pawn p2, {to_move: p2}, region r29, {actions_left: 3, p2: {prevention: r29}}]

- name: the Politician swaps either way, and takes only in her city
  position:
    players: [{role: politician, city: madrid, hand: [vigo]}, {role: sailor, city: porto, hand: [porto]}]
    player_discard: [madrid, leon, new-rails]
  steps:
  - {refuse: take porto p2}
  - {refuse: swap vigo leon}
  - swap vigo madrid
  - {refuse: swap madrid new-rails}
  - swap madrid leon
  - {p1: {hand: [leon]}, player_discard: [vigo, madrid]}

- name: twenty railroads are all there are
  position:
    players: [{role: railwayman, city: madrid, hand: [new-rails]}, {role: sailor, city: porto}]
    rails: [[a-coruna, gijon], [gijon, leon], [leon, ourense], [ourense, vigo], [vigo, braga], [braga, porto], [porto, lisboa],
            [lisboa, evora], [evora, huelva], [huelva, sevilla], [sevilla, malaga], [malaga, almeria], [almeria, cartagena],
            [cartagena, alicante], [alicante, valencia], [valencia, tarragona], [tarragona, barcelona], [barcelona, girona],
            [burgos, soria]]
  steps: [{refuse: rail toledo caceres}, rail toledo, {refuse: rail cuenca, because: no railroad is left}, {refuse: new-rails}]

- name: survey lists equal cards once, and shows a short deck whole
  position:
    players: [{role: royal-academy-scientist, city: madrid}, {role: sailor, city: porto}]
    player_deck: [epidemic, epidemic, girona]
  steps: [survey, {legal: [top epidemic, top girona]}, top girona, top epidemic, {player_deck: [girona, epidemic, epidemic]}]

- name: the Rural Doctor may stop at once, and is not asked with no cube in reach
  position: {players: [{role: rural-doctor, city: madrid}, {role: sailor, city: porto}], cubes: {madrid: {red: 2}, vigo: {blue: 1}}}
  steps: [treat red, {legal: [remove madrid red, done]}, done, treat red, {phase: actions}]

- name: Good Season after a flip waits for the next step, and does not stack
  position:
    phase: infect
    players: [{role: politician, city: madrid, hand: [good-season, when-the-plans-were-good]}, {role: sailor, city: porto}]
    infection_deck: [soria, cadiz, burgos, leon, rest, vigo]
  steps:
  - next
  - good-season
  - when-the-plans-were-good good-season
  - next
  - end
  - cubes: {soria: {red: 1}, cadiz: {black: 1}, vigo: {blue: 1}}
  - end
  - infection_discard: [burgos, leon]

- name: Government Mobilization asks each seat from p1, free and without passengers
  position:
    turn: p2
    players: [{role: nurse, city: porto, prevention: r3}, {role: sailor, city: huelva, hand: [government-mobilization]}]
  steps:
  - government-mobilization
  - {to_move: p1, turn: p2}
  - {refuse: done}
  - ship huelva
  - region r28
  - {refuse: ship vigo pawn p1}
  - stay
  - {phase: actions, actions_left: 4, p1: {city: huelva}}

- name: no-ships covers Government Mobilization, but not Ships Arrive
  position:
    options: [no-ships]
    players: [{role: politician, city: albufeira, hand: [government-mobilization, ships-arrive, vigo]}, {role: agronomist, city: soria}]
  steps:
  - {refuse: ship vigo with vigo}
  - government-mobilization
  - legal: [carriage huelva, carriage lisboa, stay]
  - stay
  - stay
  - ships-arrive vigo

- name: Ships Arrive brings pawns to a port, with the Nurse's choice in between
  position:
    players: [{role: nurse, city: madrid}, {role: sailor, city: porto, hand: [ships-arrive]}, {role: politician, city: huelva}]
  steps:
  - {refuse: ships-arrive madrid}
  - ships-arrive huelva
  - legal: [bring p1, bring p2]
  - bring p1
  - region r28
  - legal: [bring p2, done]
  - bring p2
  - {phase: actions, p1: {city: huelva}, p2: {city: huelva}}

- name: Hospital Founding builds or moves the hospital of the city's colour
  position: {players: [{role: politician, city: madrid, hand: [hospital-founding]}, {role: sailor, city: porto}], hospitals: {blue: porto}}
  steps: [{refuse: hospital-founding porto}, hospital-founding vigo, {hospitals: {blue: vigo}, actions_left: 4}]

- name: New Rails lays two, on solid links
  position: {players: [{role: politician, city: madrid, hand: [new-rails]}, {role: sailor, city: porto}]}
  steps:
  - new-rails
  - {refuse: done}
  - {refuse: lay cadiz gibraltar}
  - lay burgos soria
  - {refuse: lay burgos soria}
  - lay braga vigo
  - {phase: actions, rails: [[burgos, soria], [braga, vigo]]}

- name: One More Day reopens the actions
  position: {phase: draw, players: [{role: politician, city: madrid}, {role: sailor, city: porto, hand: [one-more-day]}]}
  steps: [one-more-day, {phase: actions, turn: p1, actions_left: 2}]

- name: Overseas Migration removes two cubes anywhere
  position:
    players: [{role: politician, city: madrid, hand: [overseas-migration]}, {role: sailor, city: porto}]
    cubes: {vigo: {blue: 2}, cadiz: {black: 1}}
  steps: [overseas-migration, remove vigo blue, remove cadiz black, {phase: actions, cubes: {vigo: {blue: 1}}}]

- name: Purify Water places two tokens anywhere
  position: {players: [{role: politician, city: madrid, hand: [purify-water]}, {role: sailor, city: porto}]}
  steps: [purify-water, water r1, water r34, {phase: actions, actions_left: 4, water: {r1: 1, r34: 1}}]

- name: Second Chance takes the card of its holder's city
  position:
    players: [{role: politician, city: madrid}, {role: sailor, city: porto, hand: [second-chance]}]
    player_discard: [madrid, porto]
  steps: [second-chance, {p2: {hand: [porto]}}]

- name: Travel Day and Night moves any pawn anywhere
  position: {players: [{role: politician, city: madrid, hand: [travel-day-and-night]}, {role: sailor, city: porto}]}
  steps: [travel-day-and-night p2 soria, {p2: {city: soria}}]

- name: Mail Correspondence exchanges events too, but not itself
  position:
    players: [{role: politician, city: madrid, hand: [mail-correspondence, new-rails]}, {role: sailor, city: porto, hand: [vigo]}]
  steps:
  - {refuse: mail-correspondence p1 mail-correspondence p2 vigo}
  - mail-correspondence p1 new-rails p2 vigo
  - {p1: {hand: [vigo]}, p2: {hand: [new-rails]}}

- name: the hand limit applies when a telegraph ends
  position:
    settings: {hand_limit: 2}
    players: [{role: politician, city: madrid, hand: [vigo, leon]}, {role: sailor, city: porto, hand: [soria, cadiz]}, {role: nurse, city: porto, hand: [telegraph-message]}]
  steps: [telegraph-message p1 p2, send vigo, {phase: choice}, send leon, {phase: discard, to_move: p2}]

- name: a replayed event keeps its own timing
  position:
    phase: infect
    players: [{role: politician, city: madrid, hand: [when-the-plans-were-good]}, {role: sailor, city: porto}]
    player_discard: [one-more-day]
  steps:
  - {refuse: when-the-plans-were-good one-more-day, because: during the actions}
  - {refuse: when-the-plans-were-good new-rails, because: not in the Player discard pile}
