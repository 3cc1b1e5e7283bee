"""Training the network by self-play: `python -m fourcures.bots.training --help`."""
