# A fan variant: Mutation with a purple disease that has no cure and spreads by dice.
pack: 1
name: Contagious Purple
about: An incurable purple disease spreads by dice, and you may seal cities off.
rules: on-the-brink
options: [mutation]
colors:
  purple: {curable: false, clear: true}
team: {needs: medic, wants: [scientist, epidemiologist]}

dials:
  quarantine_markers: {name: Quarantine markers (63 is no limit), default: 63, to: 63}
  quarantine_cost: {name: Actions a quarantine (0 is the turn), default: 0, to: 4}
  cubes_on_2: {name: Purple cubes on a roll of 2, default: 1, to: 3}
  cubes_on_3: {name: Purple cubes on a roll of 3, default: 2, to: 3}
  cubes_on_11: {name: Purple cubes on a roll of 11, default: 1, to: 3}
  cubes_on_12: {name: Purple cubes on a roll of 12, default: 2, to: 3}

# The first three are about as hard as the base game's of those names.
difficulties:
  Introductory:
    epidemics: 1
    settings: {purple_cubes: 24, cubes_on_3: 0, cubes_on_11: 0, cubes_on_12: 1}
  Standard:
    epidemics: 2
    settings: {purple_cubes: 24, cubes_on_3: 0, cubes_on_11: 0, cubes_on_12: 1}
  Heroic:
    epidemics: 3
    settings: {purple_cubes: 24, cubes_on_3: 1, cubes_on_12: 1}
  Original: {epidemics: 4}

markers:
  quarantined:
    name: Quarantine
    look: quarantine
    supply: quarantine_markers
    while:
      - forbid: [entering, leaving]
        city: quarantined
        who: {not: medic}
        refusal: While a city is sealed, only the Medic enters or leaves it.
      - prevent: crossing
        city: quarantined
        log: A quarantine keeps {color} out of {city}.
      - prevent: outbreaks
        city: [quarantined, {not: {linked-to: {not: quarantined}}}]
        log: A quarantine prevents an outbreak of {color} in {city}.

actions:
  quarantine:
    cost: {if: {count: quarantine_cost, is: 0}, then: turn, else: quarantine_cost}
    choose: {city: [here, linked]}
    do: [mark: quarantined]
    label: Seal {city} off
    log: "{you} seals {city} off."
    refusal: You can seal your own city or a linked one, if it is open and a marker is left.
  lift:
    name: Lift quarantine
    who: [scientist, epidemiologist]
    choose: {city: quarantined}
    do: [unmark: quarantined]
    label: Lift the quarantine of {city}
    log: "{you} lifts the quarantine of {city}."
    refusal: Only a sealed city's quarantine can be lifted.

steps:
  roll:
    after: infect
    name: Roll for purple
    button: Roll the dice
    do:
      - roll: 2d6
        results:
          2:
            - add: cubes_on_2
              color: purple
              pick: {linked-to: {cubes: 1+, of: purple, not: quarantined}, not: quarantined}
              name: Spread
              label: Let purple spread to {city}
              log: "{you} lets purple spread to {city}."
            - {add: cubes_on_2, color: purple, to: here}
          3: [{spread: cubes_on_3, color: purple, from: here}]
          11: [{spread: cubes_on_11, color: purple, from: here}]
          12:
            - {add: {if: {count: cubes_on_12, is: 0}, then: 0, else: 1}, color: purple, to: here}
            - {spread: cubes_on_12, color: purple, from: here}

challenges:
  Purple may remain:
    about: Four cures win, even with purple on the board.
    colors:
      purple: {clear: false}
  No quarantines:
    about: No city can be sealed.
    without: [quarantine, lift]
