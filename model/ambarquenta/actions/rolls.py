"""Tests: their chances, their outcome, and initiative (pp. 202, 218-220, 250-252, 263)."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from model.actions import Action, Answers, Misanswer, Outcome, Question, pick, throw
from model.ambarquenta import combat, holdings, options, skills, standing, tracks, weapons
from model.ambarquenta.base import ASPECTS, CONSTANTS, data
from model.ambarquenta.derived import TESTED
from model.ambarquenta.situational import effects_on, standing_amount
from model.ambarquenta.skill_names import SKILL_NAMES, book_skill, parent_of
from model.data import band
from model.dice import Dice
from model.fields import Cell, Note
from model.kinds import FLAG, MODIFIER, whole
from model.numbers import Number, figure, rounded, signed
from model.sheet import Sheet

TWO_D10 = Dice.of("2d10")
# Table 9.10 ends at four levels either way.
MOST_LEVELS = 4
NO_MATTER = "Does not matter"
KNOWLEDGE_SKILLS = ("Arcane Lore", "Culture Lore", "History", "Nature Lore", "Region Lore")
SPECIALTY = {
    "One fits": 0,
    "None fits": CONSTANTS["Missing specialty"],
    "Two or more fit": CONSTANTS["Further fitting specialty"],
}


def success_level(margin: Number) -> int:
    levels = math.ceil(Fraction(margin if margin > 0 else -margin, CONSTANTS["Margin of one level of success"]))
    return levels if margin >= 0 else -levels


def level_name(level: int) -> str:
    return f"{'LoS' if level > 0 else 'LoF'} {signed(level)}" if level else "LSF ±0"


def level_rolled(roll: int, bonus: Number, tn: int, fumble: int = 0) -> int:
    """A roll within a weapon's fumble range fails, whatever the total (pp. 220, 254)."""
    level = success_level(roll + bonus - tn)
    return min(level, -1) if roll <= fumble else level


def failing_roll(sheet: Sheet) -> int:
    """With Terrible Luck, a natural 2 always fails (p. 177)."""
    return int(standing_amount(sheet, "Failing roll", "set"))


def chances(bonus: Number, tn: int, fumble: int = 0) -> list[tuple[str, Fraction]]:
    ways: Counter[int] = Counter()
    for roll, count in TWO_D10.ways().items():
        ways[max(-MOST_LEVELS, min(level_rolled(roll, bonus, tn, fumble), MOST_LEVELS))] += count
    return [(level_name(level), Fraction(ways[level], ways.total())) for level in range(-MOST_LEVELS, MOST_LEVELS + 1)]


def damage_at(code: Number, level: int, level_cap: int) -> Number:
    """Before the last rounding (p. 263)."""
    return code * (min(level, level_cap) + 1)


class Subject(NamedTuple):
    """What is tested. `sheet` has a row for it, even where the character's own has none."""

    sheet: Sheet
    cell: Cell
    now: Number
    marker: Cell | None = None


def weapon_title(sheet: Sheet, row: int) -> str:
    return ", ".join(filter(None, (sheet.get(weapons.name, row), sheet.get(weapons.use, row))))


def listed_subjects(sheet: Sheet) -> dict[str, Subject]:
    found = {}
    for row, skill in enumerate(sheet.column(weapons.skill)):
        number = sheet.find(skills.name, skill)
        marker = None if number is None else Cell(skills.table["marker"], number)
        title = weapon_title(sheet, row)
        found[f"Attack: {title}"] = Subject(sheet, Cell(weapons.attack, row), sheet.get(tracks.attack_now, row), marker)
        if sheet.get(weapons.parries, row):
            found[f"Parry: {title}"] = Subject(
                sheet, Cell(weapons.parry, row), sheet.get(tracks.parry_now, row), marker
            )
    for row, (name, now) in enumerate(sheet.pairs(skills.name, tracks.skill_now)):
        if name and skills.usable(sheet, row):
            found[name] = Subject(sheet, Cell(skills.total, row), now, Cell(skills.table["marker"], row))
    for name, score in TESTED.items():
        penalty = (
            tracks.physical_penalty if {"Deftness", "Nimbleness"} & set(score.governed_by) else tracks.universal_penalty
        )
        if name == "Health":
            # Health is tested only to recover, where the TN reflects the wounds already (p. 218).
            penalty = tracks.weariness_penalty
        found[name] = Subject(sheet, Cell(score.test), sheet[score.test] - sheet[penalty], Cell(score.marker))
    return found


def subjects(sheet: Sheet, answers: Answers) -> Sequence[str]:
    untrained = [name for name in SKILL_NAMES if book_skill(name)["usable_untrained"] == "yes"]
    return list(dict.fromkeys([*sheet.once(listed_subjects), *untrained]))


def subject_of(sheet: Sheet, answers: Answers) -> Subject:
    name = answers["subject"]
    return sheet.once(listed_subjects).get(name) or listed_subjects(skills.with_untrained(sheet, [name]))[name]


def conditions(sheet: Sheet, cell: Cell) -> dict[str, Note]:
    return {f"{note.source}: {note.text}": note for note in sheet.notes(cell) if note.amount}


def earns_marker(sheet: Sheet, subject: Subject, bonus: Number, tn: int, level: int) -> bool:
    """A success against a TN 10 above the total; as an option, a failure against one 6 to 12 above (pp. 202-203)."""
    if subject.cell.field is skills.total and subject.sheet.get(skills.category, subject.cell.row) == "Lore":
        return False
    if level >= 0:
        return bool(tn - bonus >= CONSTANTS["TN above the total that earns a marker"])
    return bool(sheet[options.markers_from_failure] and 6 <= tn - bonus <= 12)


def weapon_result(sheet: Sheet, cell: Cell, roll: int, level: int) -> str:
    if roll <= sheet.get(weapons.fumble, cell.row):
        # Only a fumble in melee puts the weapon at risk (p. 254).
        breakage = 0 if sheet.get(weapons.ranged, cell.row) else sheet.get(weapons.breakage, cell.row)
        return f" Fumble: test Deftness against TN {CONSTANTS['TN of a Fumble test']}" + (
            f"; the weapon breaks on {breakage} or more." if breakage else "."
        )
    if cell.field is not weapons.attack or level < 0:
        return ""
    codes = {aspect: sheet.get(weapons.table[aspect], cell.row) for aspect in ASPECTS[:3]}
    cap = sheet.get(weapons.level_cap, cell.row)
    damage = " or ".join(f"{rounded(damage_at(code, level, cap))} {aspect}" for aspect, code in codes.items() if code)
    return f" Damage before armour: {damage}." if damage else ""


def research_note(subject: Subject, name: str, tn: int) -> str:
    """Past a scholar's knowledge level a question takes research, and past twice that it has no answer (p. 104)."""
    if parent_of(name) not in KNOWLEDGE_SKILLS:
        return ""
    known = band(data("knowledge_levels"), "ranks", subject.sheet.get(skills.held, subject.cell.row))["highest_tn"]
    if tn > 2 * known:
        raise Misanswer("tn", f"these ranks of {name} allow no test above TN {2 * known}, even with research (p. 104)")
    return f" Above TN {known} it takes {tn} hours of research." if tn > known else ""


def product_quality(total: Number, level: int) -> int:
    """Table 4.7, p. 79."""
    column = "great" if level >= 3 else "good" if level >= 1 else "marginal" if level >= -1 else "poor"
    return int(band(data("product_quality"), "skill_total", total)[column])


def other_ranks(sheet: Sheet, answers: Answers) -> Sequence[str]:
    return [NO_MATTER, *(map(str, range(-5, 11)) if parent_of(answers["subject"]) in ("Esteem", "Etiquette") else ())]


def rank_difference(sheet: Sheet, subject: str, other: str) -> int:
    """What Social Rank adds to a test of Esteem (p. 17) or of Etiquette (p. 92)."""
    difference = 0 if other == NO_MATTER else sheet[standing.rank] - int(other)
    if subject == "Esteem" or not difference:
        return int(max(difference, CONSTANTS["Worst rank difference"]))
    return int(CONSTANTS["Etiquette towards another rank"] * (1 if difference > 0 else -1))


def test(sheet: Sheet, answers: Answers) -> Outcome:
    subject, tn = subject_of(sheet, answers), answers["tn"]
    offered = conditions(subject.sheet, subject.cell)
    bonus = subject.now + answers["modifier"] + sum(offered[name].amount for name in answers["conditions"])
    bonus += SPECIALTY.get(answers["specialty"], 0) + rank_difference(sheet, answers["subject"], answers["towards"])
    armed = subject.cell.field.table is weapons.table
    fumble = max(sheet.get(weapons.fumble, subject.cell.row) if armed else 0, failing_roll(sheet))
    odds = chances(bonus, tn, fumble)
    text = f"{answers['subject']} {signed(bonus)} against TN {tn}"
    research = research_note(subject, answers["subject"], tn)
    if not answers["dice"]:
        success = sum(chance for _, chance in odds[MOST_LEVELS:])
        return Outcome(f"{text}: {figure(100 * success)} % to succeed.{research}", chances=odds)
    roll = sum(answers["dice"])
    level = level_rolled(roll, bonus, tn, fumble)
    text += f": rolled {roll}, making {figure(roll + bonus)}, {level_name(level)}.{research}"
    if armed:
        text += weapon_result(sheet, subject.cell, roll, level)
    elif book_skill(answers["subject"]).get("category") == "Craft":
        quality = product_quality(subject.sheet.get(*subject.cell), level)
        if parent_of(answers["subject"]) == "Armoursmith" and "Masterwork" not in sheet.once(holdings.levels_held):
            # Superior armour takes that edge (p. 79).
            quality = min(quality, 0)
        text += f" A product has quality {signed(quality)}."
    document = sheet.document
    if earns_marker(sheet, subject, bonus, tn, level):
        marked = answers["mark"] and subject.marker is not None
        if marked and subject.marker:
            if subject.sheet is not sheet:
                document = document.with_added(skills.table, {"name": answers["subject"]})
            document = document.with_cell(subject.marker, True)
        text += " It earns an experience marker." if marked else " It may earn an experience marker."
    return Outcome(text, document, odds)


def specialties(sheet: Sheet, answers: Answers) -> Sequence[str]:
    """A weapon's total has its specialty in it already."""
    return list(SPECIALTY) if book_skill(answers["subject"]).get("needs_specialty") == "yes" else [NO_MATTER]


def action_die(sheet: Sheet) -> str:
    return next((effect.words for effect in effects_on(sheet, "Action die")), "worse of 2d10")


def initiative_dice(sheet: Sheet, answers: Answers) -> str:
    return "" if sheet[tracks.out_at] else action_die(sheet).split()[-1]


def attacks(sheet: Sheet, answers: Answers) -> Sequence[str]:
    return [
        *(weapon_title(sheet, row) for row in range(sheet.size(weapons.table))),
        "Another physical action",
        "A mental action",
    ]


def initiative(sheet: Sheet, answers: Answers) -> Outcome:
    if not answers["dice"] and not sheet[tracks.out_at]:
        return Outcome(f"The {action_die(sheet)} is added to the action allowance; a 10 counts as 0.")
    # A quick NPC adds 3 without a roll (p. 270).
    extra = (max if "better" in action_die(sheet) else min)([face % 10 for face in answers["dice"]] or [3])
    allowance = combat.mental_allowance if answers["attack"] == "A mental action" else combat.action_allowance
    row = attacks(sheet, answers).index(answers["attack"])
    points = sheet[allowance] + extra
    order = (
        points
        - sheet[tracks.physical_penalty]
        + (sheet.get(weapons.initiative, row) if row < sheet.size(weapons.table) else 0)
    )
    text = f"{points} action points this round; initiative {figure(order)} ({answers['attack'].lower()})."
    return Outcome(text, sheet.document.with_values({combat.round_points: max(points, 0)}))


TEST = Action(
    "Test",
    test,
    [
        pick("subject", "Skill, attribute or weapon", subjects),
        pick("specialty", "Specialty", specialties),
        pick("towards", "The other's Social Rank", other_ranks),
        Question(
            "conditions", "What applies", options=lambda s, a: list(conditions(*subject_of(s, a)[:2])), several=True
        ),
        Question("modifier", "Other modifier", MODIFIER),
        Question("tn", "Target number", whole(0, 200), 20),
        Question("mark", "Tick the marker if it is earned", FLAG),
        throw("dice", "Dice", "2d10"),
    ],
)
INITIATIVE = Action(
    "Initiative", initiative, [pick("attack", "Acting with", attacks), throw("dice", "Dice", initiative_dice)]
)
