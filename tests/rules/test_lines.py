"""A line of railroads is followed to its ends, in whatever order its links are numbered."""

import random

from fourcures import Game
from fourcures.engine import bits
from fourcures.game import state_of
from fourcures.rules.iberia.railroads import RAILROAD


def test_a_line_holds_the_cities_that_a_walk_along_the_rails_reaches():
    chance, start = random.Random(1), state_of(Game.new(rules="iberia", seed=1))
    links = start.rules.board.link_ends
    longest = 0
    for _ in range(40):
        s, laid = start.copy(), chance.sample(range(len(links)), 45)
        for link in laid:
            RAILROAD.put(s, link, 1)
        city = chance.randrange(s.rules.board.size)
        reached = {city}
        for _ in laid:
            reached |= {end for link in laid if reached & {*links[link]} for end in links[link]}
        assert set(bits.members(RAILROAD.lines(s, 1 << city))) == reached
        longest = max(longest, len(reached))
    assert longest > 10
