"""Actions, roles, events and challenges, grouped by ruleset. `rulesets` puts them together."""
