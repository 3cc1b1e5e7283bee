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
COLOR_FEATURES: Final = _names("""
    present purple strain cured eradicated turns_left players cubes low_supply threes twos
    outbreak_now danger open work missing none_missing one_missing two_missing runner_up held
    in_deck scarce impossible lucky trade trade_nearer trade_farther second_trade to_site
    cures_next_turn waits crowded_hand no_site
    meeting meeting_next meeting_completes lucky_next few_own_turns too_late hurried cure_in_reach
""")
SEAT_FEATURES: Final = _names("""
    present next current waits cards overflow spare events own_card to_station pull best_pull
    cubes_here cubes_near cubes_in_reach mobility to_pawn shielded samples collects
""")
SEAT_FEATURES.extend(ROLE_FEATURES)
TABLE_FEATURES: Final = _names("""
    present before_draw players two_players turns_left few_turns last_turns cures work hardest
    behind margin margin_3 margin_2 margin_1 outbreak_now chain_now fatal_now epidemic_hit
    twos_now threes_soon twos_soon ones_soon threes_seen twos_seen unattended unattended_next
    low_supply epidemic_now epidemic_soon epidemics_left rate flips seen_cities stations
    station_reach events events_left extra_actions lasting dice purple_blocks purple_cities
    sealed
    dice_cubes dice_fatal rails tokens watered watered_hot
""")
TABLE_FEATURES.extend(EVENT_FEATURES)
