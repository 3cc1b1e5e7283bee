# Are the shipped packs' difficulties as hard as the base game's of the same names?
#
#   fourcures balance examples/difficulties.yaml
name: The difficulties of Contagious Purple and Northern Seas
bot: quick
games: 400
setup: {players: 2-4}
variants:
  - {name: Introductory, epidemics: 4}
  - {name: Standard, epidemics: 5}
  - {name: Heroic, epidemics: 6}
  - name: Purple, Introductory
    against: Introductory
    rules: contagious-purple
    epidemics: 1
    settings: &few-dice {purple_cubes: 24, cubes_on_3: 0, cubes_on_11: 0, cubes_on_12: 1}
  - name: Purple, Standard
    against: Standard
    rules: contagious-purple
    epidemics: 2
    settings: *few-dice
  - name: Purple, Heroic
    against: Heroic
    rules: contagious-purple
    epidemics: 3
    settings: {purple_cubes: 24, cubes_on_3: 1, cubes_on_12: 1}
  - {name: "Northern Seas, Introductory", against: Introductory, packs: [northern-seas], epidemics: 1}
  - {name: "Northern Seas, Standard", against: Standard, packs: [northern-seas], epidemics: 3}
  - {name: "Northern Seas, Heroic", against: Heroic, packs: [northern-seas], epidemics: 5}
