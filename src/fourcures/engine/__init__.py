"""State, moves, turn order, infection and chance: integers only, no I/O, no ruleset's name."""
