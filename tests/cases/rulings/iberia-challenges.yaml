defaults:
  rules: iberia
  players: [{role: politician, city: madrid}, {role: sailor, city: porto}]
  player_deck: [girona, huesca, rest]
  infection_deck: [soria, cadiz, rest]

cases:
- name: Malaria doubles an outbreak's cubes
  position: {options: [malaria], phase: infect, cubes: {cadiz: {black: 3}, sevilla: {black: 1}}, infection_deck: [cadiz, rest]}
  steps: [next, {cubes: {cadiz: {black: 3}, sevilla: {black: 2}, gibraltar: {black: 2}}}]

- name: Malaria adds nothing to a cube that was stopped
  position: {options: [malaria], phase: infect, water: {r34: 1}, infection_deck: [cadiz, rest]}
  steps: [next, {cubes: {}, water: {}}]

- name: Malaria adds nothing to an Epidemic
  position: {options: [malaria], phase: draw, water: {r34: 2}, player_deck: [epidemic, girona, rest], infection_deck: [rest, cadiz]}
  steps: [next, {cubes: {cadiz: {black: 1}}}]

- name: Typhus cannot be treated with one action left, and spares the Rural Doctor's second cube
  position:
    options: [typhus]
    actions_left: 3
    players: [{role: rural-doctor, city: madrid}, {role: sailor, city: porto}]
    cubes: {madrid: {red: 3}, soria: {red: 2}}
  steps: [treat red, remove soria red, {actions_left: 1}, {refuse: treat red, because: more actions than are left}]

- name: Cholera skips cities with any cube, and water stops it
  position:
    options: [cholera]
    phase: infect
    infection_deck: [albufeira, rest]
    cubes: {albufeira: {blue: 3}, evora: {red: 1}}
    water: {r3: 1}
  steps:
  - next
  - water: {}
    cubes: {albufeira: {blue: 3}, evora: {red: 1}, huelva: {blue: 1}, lisboa: {blue: 1}, coimbra: {blue: 1}, sevilla: {blue: 1}}

- name: Yellow Fever spills once for an Epidemic
  position: {options: [yellow-fever], phase: draw, player_deck: [epidemic, girona, rest], infection_deck: [rest, alicante]}
  steps: [next, {cubes: {alicante: {yellow: 3}, cartagena: {yellow: 1}, valencia: {yellow: 1}}}]

- name: an outbreak that Yellow Fever causes sets the rule off anew, on the same card
  position: {options: [yellow-fever], phase: infect, infection_deck: [alicante, rest], cubes: {cartagena: {yellow: 3}}}
  steps:
  - next
  - outbreaks: 1
    cubes: {alicante: {yellow: 2}, cartagena: {yellow: 3}, valencia: {yellow: 2}, albacete: {yellow: 1}, almeria: {yellow: 1}, malaga: {yellow: 1}}

- name: patients is a stop without hospitals, and One More Day moves there
  position:
    options: [influx-of-patients]
    actions_left: 0
    players: [{role: politician, city: madrid, hand: [one-more-day, when-the-plans-were-good]}, {role: sailor, city: porto}]
  steps: [{phase: patients}, one-more-day, pass, next, {phase: draw}, {refuse: when-the-plans-were-good one-more-day}]

- name: a hospital clears its colour, and only its first building adds tokens
  position:
    options: [influx-of-patients]
    players: [{role: agronomist, city: madrid, hand: [madrid, hospital-founding]}, {role: sailor, city: porto}]
    cubes: {madrid: {red: 3, blue: 1}, soria: {red: 2}}
    water: {r1: 6}
  steps:
  - {refuse: water r8}
  - hospital
  - hospital-founding soria
  - {cubes: {madrid: {blue: 1}}}
  - water r8
  - water r8
  - {refuse: water r8}

- name: the nearest patients are the choice, and nothing stops one that moves
  position:
    options: [influx-of-patients, malaria]
    phase: patients
    players: [{role: nurse, city: cadiz, prevention: r34}, {role: sailor, city: porto}]
    hospitals: {black: cadiz}
    cubes: {huelva: {black: 1}, cordoba: {black: 1}, toledo: {black: 1}}
    water: {r29: 1}
  steps:
  - next
  - legal: [patient huelva sevilla, patient cordoba sevilla]
  - patient huelva sevilla
  - {phase: draw, water: {r29: 1}, cubes: {sevilla: {black: 1}, cordoba: {black: 1}, toledo: {black: 1}}}

- name: hospitals take their patients in the order blue, yellow, black, red
  position:
    options: [influx-of-patients]
    phase: patients
    hospitals: {red: soria, yellow: alicante}
    cubes: {burgos: {red: 1}, zaragoza: {red: 1}, valencia: {yellow: 1}, cartagena: {yellow: 1}}
  steps: [next, patient valencia alicante, patient burgos soria, {phase: draw}]

- name: the nearest patient is found by links, and travels by the fewest moves
  position:
    options: [influx-of-patients]
    phase: patients
    hospitals: {black: cadiz}
    rails: [[cadiz, sevilla], [sevilla, huelva], [huelva, albufeira]]
    cubes: {evora: {black: 1}, albufeira: {black: 3}}
  steps: [next, {legal: [patient evora huelva, patient albufeira cadiz]}]

- name: a patient who is an ordinary city's fourth returns to the supply and causes an outbreak
  position:
    options: [influx-of-patients]
    phase: patients
    hospitals: {black: cadiz}
    rails: [[cadiz, sevilla], [sevilla, huelva], [huelva, albufeira], [albufeira, lisboa], [lisboa, coimbra], [coimbra, caceres]]
    cubes: {badajoz: {black: 1}, caceres: {black: 3}}
  steps:
  - next
  - outbreaks: 1
    cubes: {caceres: {black: 3}, toledo: {black: 1}, badajoz: {black: 1}, coimbra: {black: 1}, salamanca: {black: 1}}

- name: a fourth cube of any colour overruns a hospital
  position:
    options: [influx-of-patients]
    phase: infect
    hospitals: {black: huelva}
    cubes: {albufeira: {blue: 3}, huelva: {blue: 3}}
    infection_deck: [albufeira, rest]
  steps: [next, {outbreaks: 1, cubes: {albufeira: {blue: 3}, huelva: {blue: 4}, lisboa: {blue: 1}}}, {legal: [flee albufeira, flee evora, flee sevilla]}]

- name: an overrun is no outbreak for Cholera, and the marker moves after the flight
  position:
    options: [influx-of-patients, cholera]
    phase: infect
    hospitals: {blue: albufeira}
    cubes: {albufeira: {blue: 3}}
    infection_deck: [albufeira, rest]
  steps:
  - next
  - {cubes: {albufeira: {blue: 4}}, outbreaks: 0}
  - flee huelva
  - flee huelva
  - flee huelva
  - {outbreaks: 0}
  - flee lisboa
  - {outbreaks: 1, phase: infect, hospitals: {blue: albufeira}, cubes: {huelva: {blue: 3}, lisboa: {blue: 1}}}

- name: a fleeing fourth cube causes one outbreak, and later ones return to the supply
  position:
    options: [influx-of-patients]
    phase: infect
    hospitals: {black: cadiz}
    cubes: {cadiz: {black: 3}, gibraltar: {black: 3}}
    infection_deck: [cadiz, rest]
  steps:
  - next
  - flee gibraltar
  - flee gibraltar
  - flee gibraltar
  - flee sevilla
  - {outbreaks: 2, cubes: {gibraltar: {black: 3}, sevilla: {black: 1}, malaga: {black: 1}}}

- name: a token stops a hospital's fourth cube when it is placed
  position:
    options: [influx-of-patients]
    phase: infect
    hospitals: {black: cadiz}
    cubes: {cadiz: {black: 3}}
    water: {r34: 1}
    infection_deck: [cadiz, rest]
  steps: [next, {phase: infect, water: {}, cubes: {cadiz: {black: 3}}}]

- name: a hospital's fourth cube comes from the supply
  position:
    options: [influx-of-patients]
    settings: {cubes: 3}
    phase: infect
    hospitals: {black: cadiz}
    cubes: {cadiz: {black: 3}}
    infection_deck: [cadiz, rest]
  steps: [next, {result: lost-cubes}]
