# How much harder is Contagious Purple than Mutation, what are its quarantines worth,
# and how many Epidemics make it as hard as the Standard game?
#
#   fourcures balance examples/purple.yaml
name: How hard is Contagious Purple?
bot: quick
games: 400
setup: {players: 2-4, epidemics: 5}
variants:
  - name: Standard
  - name: Mutation
    rules: on-the-brink
    options: [mutation]
  - name: Purple
    rules: contagious-purple
    against: Mutation
  - name: Purple without quarantines
    rules: contagious-purple
    options: [no-quarantines]
    against: Purple
match: {variant: Purple, dial: epidemics, reference: Standard}
