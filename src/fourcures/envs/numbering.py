"""The public order of verbs, cards, roles and the rest. Trained agents depend on it.

A new id goes at the end of its list, and nothing is ever moved or removed. Until it is listed
here, it takes the next spare number, so a variant in the making needs no edit to this file.
"""

from collections.abc import Iterable

WORDS = (
    *("wait", "nothing", "yes", "pass", "next", "done"),
    # The base game
    *("build", "give", "take", "cure", "fly", "summon", "retrieve", "offer", "decline", "top"),
    *("airlift", "government-grant", "one-quiet-night", "resilient-population", "forecast"),
    # On the Brink and Contagious Purple
    *("collect", "sample", "release", "remove", "resolve", "quarantine", "lift", "spread"),
    *("borrowed-time", "commercial-travel-ban", "mobile-hospital", "new-assignment"),
    *("rapid-vaccine-deployment", "re-examined-research", "remote-treatment", "special-orders"),
    # Iberia
    *("start", "hospital", "research", "purify", "water", "swap", "survey", "region", "stay"),
    *("lay", "bring", "send", "patient", "flee"),
    *("good-season", "government-mobilization", "hospital-founding", "mail-correspondence"),
    *("new-rails", "one-more-day", "overseas-migration", "purify-water", "ring-railroads"),
    *("science-triumph", "second-chance", "ships-arrive", "telegraph-message"),
    *("travel-day-and-night", "when-the-plans-were-good"),
)
CARDS = (
    "epidemic",
    *("airlift", "government-grant", "one-quiet-night", "resilient-population", "forecast"),
    *("borrowed-time", "commercial-travel-ban", "mobile-hospital", "new-assignment"),
    *("rapid-vaccine-deployment", "re-examined-research", "remote-treatment", "special-orders"),
    *("mutation", "mutation-threatens", "mutation-spreads", "mutation-intensifies"),
    *("chronic-effect", "complex-molecular-structure", "government-interference", "hidden-pocket"),
    *("rate-effect", "slippery-slope", "unacceptable-loss", "uncounted-populations"),
    *("good-season", "government-mobilization", "hospital-founding", "mail-correspondence"),
    *("new-rails", "one-more-day", "overseas-migration", "purify-water", "ring-railroads"),
    *("science-triumph", "second-chance", "ships-arrive", "telegraph-message"),
    *("travel-day-and-night", "when-the-plans-were-good"),
)
ROLES = (
    *("contingency-planner", "dispatcher", "medic", "operations-expert", "quarantine-specialist"),
    *("researcher", "scientist"),
    *("archivist", "containment-specialist", "epidemiologist", "field-operative", "generalist"),
    "troubleshooter",
    *("agronomist", "nurse", "politician", "railwayman", "royal-academy-scientist"),
    *("rural-doctor", "sailor"),
)
COLORS = ("blue", "yellow", "black", "red", "purple")
SEATS = ("p1", "p2", "p3", "p4", "p5")
PHASES = (
    *("setup", "actions", "patients", "draw", "intensify", "epidemic", "infect", "roll"),
    *("discard", "choice", "over"),
)
CHOICES = (
    *("forecast", "take-request", "remove-cubes", "mobile-hospital", "vaccinate"),
    *("collect-request", "mutation-events", "spread-purple"),
    *("spend-water", "prevention", "survey", "house-call", "mobilize", "new-rails"),
    *("ring-railroads", "purify-water", "science-triumph", "ships-arrive", "mail", "telegraph"),
    *("patient", "overrun"),
)


def extended(listed: tuple[str, ...], ids: Iterable[str]) -> list[str]:
    """The list, and after it those of `ids` that it lacks."""
    return [*listed, *sorted(set(ids) - set(listed))]


def in_order(listed: tuple[str, ...], ids: Iterable[str]) -> list[str]:
    """Just `ids`, in the list's order."""
    wanted = set(ids)
    return [name for name in extended(listed, wanted) if name in wanted]
