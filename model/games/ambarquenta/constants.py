"""The book's single numbers. Their values, words and pages are in constants.csv."""

from fractions import Fraction
from typing import NamedTuple

from model.engine.expression import Expr, Named
from model.games.ambarquenta.rulebook import data


class Constants(NamedTuple):
    """A name that the file lacks, or one that is not declared here, fails on load."""

    points_for_a_hero: int
    points_for_an_ordinary_npc: int
    highest_basic_score: int
    highest_attribute_bonus: int
    picks_for_a_step_of_social_rank: int
    flaw_limit: int
    flaw_limit_with_the_allowance: int
    flaws_count_half_until: int
    picks_from_which_a_flaw_costs_ambar: int
    second_talent_or_edge_of_a_category: Fraction
    later_talent_or_edge_of_a_category: int
    second_flaw_of_a_category: Fraction
    later_flaw_of_a_category: Fraction
    missing_specialty: int
    further_fitting_specialty: int
    spell_cutback: int
    weight_from_which_girth_grows_slowly: int
    least_defence: int
    base_action_allowance: int
    least_bmr: int
    feet_lost_to_each_point_of_gep: int
    action_points_for_moving_one_bmr: int
    average_strength: int
    off_hand_penalty: int
    mounted_shooting_penalty: int
    levels_of_a_track: int
    shock_tn_for_each_injury_level: int
    initiative_die_of_a_quick_npc: int
    tn_against_surprise: int
    tn_against_an_ambush: int
    percent_of_points_when_surprised: int
    percent_of_points_for_a_level: int
    for_each_action_point_saved: int
    points_to_aim_a_blow: int
    most_aims_of_a_blow: int
    points_to_aim_a_shot: int
    most_aims_of_a_shot: int
    for_a_step_of_size: int
    location_for_a_step_of_size: int
    location_from_above: int
    defending_to_the_side: int
    blocking_a_weapon: int
    counterstrike: int
    bonus_of_a_defensive_attack: int
    strength_of_a_charge: int
    roll_from_which_a_shield_is_hit: int
    points_that_a_shield_takes_from_a_missile: int
    ambar_for_halving_a_hit: int
    roll_that_endangers_a_fine_weapon: int
    breakage_of_an_enchanted_weapon: int
    breakage_of_a_masterwork: int
    breakage_of_a_superior_weapon: int
    tn_against_turning_bear: int
    tn_against_turning_bear_for_each_severity: int
    tn_of_a_stumble_test: int
    damage_for_a_foot_of_knockback: int
    feet_of_knockback_without_stumbling: int
    threshold_that_impales: int
    damage_of_an_impaled_torso: Fraction
    rounds_of_a_strained_shoulder: int
    weapon_total_of_a_new_foe_that_teaches: int
    points_that_fit_the_first_pass: int
    points_of_a_spell_at_will: int
    points_that_a_counter_spell_saves: int
    tn_to_keep_casting_when_hurt: int
    tn_to_keep_concentrating: int
    worst_wind: int
    most_levels_of_a_bolt: int
    level_of_failure_that_strays: int
    points_to_break_free: int
    shock_tn_for_a_vital_part: int
    margin_of_one_level_of_success: int
    tn_above_the_total_that_earns_a_marker: int
    least_tn_above_the_total_to_learn_by_failing: int
    most_tn_above_the_total_to_learn_by_failing: int
    usual_tn: int
    penalty_for_trying_again: int
    levels_of_failure_that_end_trying: int
    ambar_for_adrenalin: int
    stamina_for_a_round_of_adrenalin: int
    tn_after_adrenalin: int
    weariness_factor_of_adrenalin: int
    ambar_for_overcoming_weariness: int
    weariness_levels_back_by_ambar: int
    ranks_that_training_alone_can_reach: int
    most_combat_ranks: int
    most_combat_ranks_with_packages: int
    edge_levels_within_the_starting_age: int
    discount_for_a_favoured_attribute: int
    worst_rank_difference: int
    secret_fire_for_one_who_knows_necromancy: int
    corruption_for_each_point_short_of_the_tn: int
    tn_of_a_fumble_test: int
    tn_to_survive_exhaustion: int
    failure_that_kills_the_exhausted: int
    failure_that_infects: int
    hours_between_tests_of_shock: int
    tn_to_stay_awake: int
    tn_for_each_further_hour_awake: int
    hours_of_a_full_night: int
    hours_of_a_usual_night: int
    tn_of_a_night_in_the_wild: int
    most_levels_lost_in_a_night: int
    tn_for_treating_oneself: int
    help_for_each_level_of_a_healer: int
    bonus_in_a_house_of_healing: int
    tn_to_stop_bleeding: int
    bleeding_stopped_by_a_level: int
    most_bleeding_for_first_aid: int
    rounds_to_bind_a_point: int
    rounds_to_stitch_a_point: int
    rounds_to_treat_shock: int
    time_to_ease_pain: int
    hours_of_a_watch: int
    watches_in_a_day: int
    hours_of_a_halt: int
    fatal_infection_level: int
    extra_healing_of_subdual_damage_a_day: int
    mail_with_plates_on_sneak: int
    gloves_on_legerdemain: int
    damage_for_a_point_of_masterwork_quality: Fraction
    journeymans_share_of_the_wage_in_percent: int
    picks_from_all_enemies: int
    rank_from_which_wordsmith_helps: int
    ranks_of_wordsmith_for_each_further_point: int
    etiquette_towards_another_rank: int
    score_at_which_the_aged_are_bedridden: int
    most_from_sorcerous_aptitude: int
    renown_for_each_weight_in_a_beard: int
    share_of_veteran_picks_for_edges: Fraction
    craft_ranks_of_a_young_dwarf: int
    tn_of_recovery: int
    roll_that_is_open_upwards: int
    roll_that_is_open_downwards: int
    bonus_from_ambar: int
    ambar_for_a_bonus: int
    ambar_for_rolling_again: int
    ranks_of_a_native_speaker: int
    tn_of_recovery_for_each_level: int
    arrows_in_a_bundle: int
    base_hours_awake: int
    least_hours_awake: int
    fortitude_in_the_heat_of_battle: int
    longest_fall: int
    yards_of_a_fall_for_each_part: int
    shortest_fall_to_break: int
    yards_off_a_fall_for_each_level: int
    tn_to_tumble: int
    tn_of_swiftness_in_a_fall: int
    fire_for_part_of_a_round: int
    wounds_for_a_point_of_an_attribute: int
    activity_for_a_point_of_penalty: int
    tn_against_weather: int
    tn_for_each_step_of_weather: int
    weight_of_tack: int
    tn_against_stumbling: int
    tn_for_an_unsteady_mount_in_battle: int
    riders_share_of_weariness: Fraction
    tn_against_unhorsing: int
    least_sleepless_nights: int


ROWS = {row["id"]: row for row in data("constants")}
CONSTANTS = Constants(**{constant_id: row["value"] for constant_id, row in ROWS.items()})


def constant(constant_id: str) -> Expr:
    """The number for a rule, with the words under which an explanation shows it."""
    return Named(ROWS[constant_id]["name"], ROWS[constant_id]["value"])
