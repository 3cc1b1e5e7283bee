"""The order of the network's inputs. A change here needs new weights."""

from typing import Final


def _names(text: str) -> list[str]:
    return text.split()


ROLE_FEATURES: Final = _names("""
    medic scientist researcher operations-expert dispatcher quarantine-specialist
    contingency-planner generalist archivist containment-specialist epidemiologist
    field-operative troubleshooter agronomist nurse politician railwayman
    royal-academy-scientist rural-doctor sailor
""")
EVENT_FEATURES: Final = _names("""
    airlift government-grant one-quiet-night resilient-population forecast borrowed-time
    commercial-travel-ban mobile-hospital new-assignment rapid-vaccine-deployment
    re-examined-research remote-treatment special-orders good-season government-mobilization
    hospital-founding mail-correspondence new-rails one-more-day overseas-migration purify-water
    ring-railroads science-triumph second-chance ships-arrive telegraph-message
    travel-day-and-night when-the-plans-were-good
""")
_BID_FEATURES: Final = _names("""
    bids work none_missing one_missing two_missing three_missing draws_all draws_but_one offered
    enough_offered trade second_trade third_trade trade_nearer trade_farther trade_next
    trade_this_round trade_soon trade_completes two_trades_soon trades_anywhere spare_turns tight
    to_site cures_next_turn cures_this_round waits draws_now few_own_turns too_late crowded_hand
    other_sets
""")
COLOR_FEATURES: Final = _names("""
    present purple strain cured eradicated turns_left few_turns players cubes few_cubes low_supply
    threes twos outbreak_now danger scatter swept seen_cities
    open other_open held in_deck scarce impossible lucky lucky_with_a_trade lucky_with_two_trades
    lucky_next no_site builder_way dispatched recoverable
""")
COLOR_FEATURES.extend(_BID_FEATURES)
COLOR_FEATURES.extend(f"rival_{name}" for name in _BID_FEATURES)
SEAT_FEATURES: Final = _names("""
    present next current waits finished cards overflow spare free events own_card wanted to_wanted
    to_station pull best_pull danger_here cubes_here cubes_near cubes_in_reach threes_in_reach
    mobility near_mobility to_pawn shielded samples collects near_purple sealed_in on_hub
""")
SEAT_FEATURES.extend(ROLE_FEATURES)
TABLE_FEATURES: Final = _names("""
    present before_draw between_turns players two_players turns_left few_turns last_turns cures
    last_cure work hardest behind all_lucky margin margin_3 margin_2 margin_1 outbreak_now chain_now
    fatal_now epidemic_hit twos_now threes_soon twos_soon ones_soon threes_seen twos_seen chain_seen
    unattended unattended_next low_supply epidemic_now epidemic_soon epidemics_left calm_turns rate
    flips seen_cities discards stations hubs hub_reach hub_far_reach hot_near_hubs events
    events_left extra_actions lasting dice purple_blocks purple_cities sealed sealed_hot dice_cubes
    dice_fatal rails linked_sites tokens watered watered_hot watered_threes
""")
TABLE_FEATURES.extend(EVENT_FEATURES)
