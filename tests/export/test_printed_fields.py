"""Every field on a page of the window is printed, or is exempt by name."""

from fnmatch import fnmatch

import pytest

from export.pdf.options import PrintOptions
from export.pdf.printing import to_pdf
from export.pdf.sections import SectionPrinter
from model.engine.row_names import OWN_NAME
from model.engine.sheet import Sheet
from model.engine.value_types import Flag
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.game import game_of
from tests.support.build import ONE_OF_EACH, sample
from tests.support.pages import poppler

FIRST_IDEOGRAPH = 0x4E00
ATTRIBUTES = [name.lower() for name in PRIMARY]
# Ambarquenta's pages are composed by hand. These of its fields give no figure of their own, by reason.
EXEMPT = {
    "printed as the result that it goes into": " ".join(
        [
            *(f"{part}_{name}" for part in ("age", "misc", "raised") for name in ATTRIBUTES),
            "height_in weight_lb social_rank gear_weight_each armour_single weapons_off_hand weapons_masterwork",
            "weapons_item_bonus weapons_spiked weapons_draw_strength weapons_weight_each primary_skill spells_ranks",
            "corruption_peak skills_ranks skills_misc skills_play skills_play_specialties skills_from_wordsmith",
            "renown_earned ambar_burnt ambar_copied",
        ]
    ),
    "printed within a longer text": """
        abilities_name abilities_level abilities_variant abilities_choice abilities_type abilities_summary
        racial_abilities injuries_part injuries_side injuries_severity injuries_level injuries_aspect skills_name
        skills_specialties skills_ranks_held skills_attributes skills_difficulty""",
    "printed in other words, or worked out": """
        gear_place armour_place weapons_place spells_method
        spells_casting_time spells_range spells_duration""",
    "drawn as a picture, or as boxes": """
        portrait armour_covers wound_points health_level health_levels weariness_points weariness_level
        corruption_level ambar_spent""",
    "printed only where it is not 0": """
        money weapons_ammunition bleeding_points poison_points subdual_points bear_shape""",
    "a beast's state, which holds for the moment only": """
        gear_ridden gear_foundered gear_weariness gear_wounds gear_beast_load gear_beast_capacity gear_beast_gep
        gear_beast_weariness_level gear_beast_penalty gear_beast_walk gear_beast_trot gear_beast_canter
        gear_beast_gallop""",
    "passes at the table": """
        dice_log_date dice_log_entry conditions_name conditions_cause conditions_rounds conditions_amount
        condition_penalty_all_tests condition_penalty_bodily_tests condition_penalty_defences due_tests_kind
        due_tests_tn due_tests_level due_tests_cause due_tests_subject""",
    "printed only where it differs from the usual rule": "doubles",
    "told in the journal": """
        improvement_rerolls former_flaws_name former_flaws_stage former_flaws_picks former_flaws_ambar""",
    "holds for the moment only": """
        round_points_at_start points_moved points_owed initiative weapon_in_hand round_activity
        round_points weapons_attack_now weapons_parry_now skills_now injury_levels hours_awake nights_awake""",
    "serves the editor's actions and prices": " ".join(
        [
            *(f"raise_price_{name}" for name in ATTRIBUTES),
            "abilities_picks armour_ranks_worth_buying out_at_injury_levels exertion_factor rest_factor spell_ranks",
            "spell_weariness physical_training_hours study_hours skills_improvement_tn market copied_from_paper",
        ]
    ),
    "is kept for rest and healing to go on from": """
        toil_points lost_sleep_points hunger_points rest_needed hours_without_sleep minutes_marched morning_penalty
        has_had_leechcraft has_had_great_care days_healed pain_eased_at rounds_in_shock injuries_base_days
        injuries_days_untreated injuries_lasting_loss conditions_is_bound""",
    "has no place on the book's own sheet": """
        off_hand_ap thrown_damage_modifier standing_ap mounted_shooting_penalty breath_rounds""",
}
# Likewise of the companion games. A * stands for any letters.
COMPANIONS_EXEMPT = {
    "the-one-ring": {
        "drawn": "portrait *_favoured *_rank *_marks valour wisdom *endurance *hope *shadow journey_fatigue wounds",
        "in words beneath the item": "*_carried armour_* weapons_fell weapons_grievous weapons_keen",
        "printed as the result that it goes into": "*_bonus *_base calling_skill_* weapon_set protection_dice",
        "holds for the moment only": "come_round in_woods stance still_weary tn_to_be_hit",
        "serves the editor's prices": "next_*",
    },
    "traits-and-passions": {
        "drawn": "portrait current_hit_points wounds_open",
        "printed as the result that it goes into": """
            armour_worn base_healing_rate culture_* rolled_* *_score skills_total weapons_die natural_armour""",
        "in other words": "benefit* ideal* least_ideal_trait easterling_bonus *earns_glory wounds_major feature_count",
    },
    "fome": {
        "drawn": "portrait *_damage slots_used_* hit_points_left dead unconscious turns_until_waking",
        "printed as the result that it goes into": """
            *own_* base_slots_* bonus_slots_* casting_modifier hit_roll_* extra_hit_points score_* weapons_die
            weapons_use shield further_languages wealth""",
        "printed only for those who have it": "slots_4 slots_5 slots_6 thief_*",
    },
    "lore": {
        "drawn": "portrait current_endurance damage_taken",
        "printed as the result that it goes into": """
            base_* chance forge_rent project_days test_bonus own_ingots wondrous_chosen""",
        "printed only where it is not 0": "cost_* endurance_paid valour_shifted forge_bundle project_begun",
        "serves scrapping": "begun_as in_the_fire_* ingots_lost",
    },
}


def filled(sheet, words):
    """With a row in every list, a named thing in a container, and every optional rule and state changed."""
    document = sheet.document
    for table in sheet.rules.tables.values():
        if table.stored and not sheet.size(table):
            document = document.with_added(table, {})
        if OWN_NAME in table.fields:
            thing = {table.first.key: "Backpack", OWN_NAME: words[table[OWN_NAME]]}
            document = document.with_added(table, thing)
            if "container" in table.fields:
                document = document.with_added(table, {"container": words[sheet.rules.tables["gear"][OWN_NAME]]})
    switches = (field for field in sheet.rules.values.inputs if field.campaign and isinstance(field.value_type, Flag))
    return sheet.after(document.with_values({field: not field.default for field in switches}))


@pytest.mark.needs("pdftotext")
@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH)
def test_every_field_on_a_page_is_printed_or_exempt(game, name, monkeypatch):
    """Each field gives a one-letter word, which cannot wrap, in place of its value. A tick box is noted as drawn."""
    sheet = sample(name, game)
    words = {field: chr(FIRST_IDEOGRAPH + number) for number, field in enumerate(sheet.rules.fields)}
    sheet = filled(sheet, words)
    ticks = set()
    content = SectionPrinter.content

    def noting_ticks(printer, field, row=0):
        if isinstance(field.value_type, Flag):
            ticks.add(field)
        return content(printer, field, row)

    monkeypatch.setattr(Sheet, "text", lambda _, field, row=0: words[field])
    monkeypatch.setattr(SectionPrinter, "content", noting_ticks)
    printed = "".join(poppler(to_pdf([sheet], PrintOptions("a4"))[0], "pdftotext", "-raw", "-", "-").split())
    fields = [field for page in game_of(sheet).pages for section in page.sections for field in section.fields]
    shown = {
        field
        for field in fields
        if words[field] in printed or (field.placeholder is not None and words[field.placeholder] in printed)
    }
    exempt = [name for names in COMPANIONS_EXEMPT.get(game, EXEMPT).values() for name in names.split()]
    unprinted = {field.name for field in fields if field not in shown | ticks}
    assert {name for name in unprinted if not any(fnmatch(name, pattern) for pattern in exempt)} == set()
    assert [pattern for pattern in exempt if not any(fnmatch(name, pattern) for name in unprinted)] == []
