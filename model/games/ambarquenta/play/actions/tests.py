"""Testing a skill, an attribute or a weapon (pp. 202, 218-220, 263)."""

from collections.abc import Iterator

from model.engine.document import Document
from model.engine.fields import Cell
from model.engine.numbers import Number, rounded
from model.engine.rules_data import band
from model.engine.sheet import Sheet
from model.engine.value_types import FLAG, MODIFIER, whole
from model.games.actions import Action
from model.games.ambarquenta import named, optional_rules
from model.games.ambarquenta.character import ability_levels, skills, standing
from model.games.ambarquenta.character.derived import TESTED
from model.games.ambarquenta.character.skill_names import book_skill, parent_of
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.play.actions.subjects import Subject, conditions, subject_of, subjects
from model.games.ambarquenta.play.success_levels import MOST_LEVELS, chances, failing_roll, level_rolled, worded_level
from model.games.ambarquenta.rulebook import ASPECTS, data
from model.games.outcomes import DueTest, Event, Outcome, Worded
from model.games.questions import AnswerError, Answers, Option, Options, Question, choice_question, dice_question

NO_MATTER = Option(None, "Does not matter")
KNOWLEDGE_SKILLS = (named.ARCANE_LORE, named.CULTURE_LORE, named.HISTORY, named.NATURE_LORE, named.REGION_LORE)
SPECIALTY = [
    Option(0, "One fits"),
    Option(CONSTANTS.missing_specialty, "None fits"),
    Option(CONSTANTS.further_fitting_specialty, "Two or more fit"),
]


def damage_at(code: Number, level: int, level_cap: int) -> Number:
    """Before the last rounding (p. 263)."""
    return code * (min(level, level_cap) + 1)


def earns_marker(sheet: Sheet, subject: Subject, bonus: Number, tn: int, level: int) -> bool:
    """A success against a TN 10 above the total; as an option, a failure against one 6 to 12 above (pp. 202-203)."""
    if subject.cell.field is skills.total and subject.sheet.get(skills.category, subject.cell.row) == "Lore":
        return False
    if level >= 0:
        return bool(tn - bonus >= CONSTANTS.tn_above_the_total_that_earns_a_marker)
    return bool(sheet[optional_rules.markers_from_failure] and 6 <= tn - bonus <= 12)


def weapon_result(sheet: Sheet, cell: Cell, roll: int, level: int) -> Iterator[Event]:
    if roll <= sheet.get(weapons.fumble, cell.row):
        # Only a fumble in melee puts the weapon at risk (p. 254).
        breakage = 0 if sheet.get(weapons.ranged, cell.row) else sheet.get(weapons.breakage, cell.row)
        template = "Fumble: test {subject} against TN {tn}"
        template += "; the weapon breaks on {breakage} or more." if breakage else "."
        yield DueTest("fumble", template, "Deftness", None, CONSTANTS.tn_of_a_fumble_test, breakage=breakage)
    elif cell.field is weapons.attack and level >= 0:
        codes = {aspect: sheet.get(weapons.table[aspect], cell.row) for aspect in ASPECTS[:3]}
        cap = sheet.get(weapons.level_cap, cell.row)
        damage = {aspect: rounded(damage_at(code, level, cap)) for aspect, code in codes.items() if code}
        if damage:
            words = " or ".join(f"{points} {aspect}" for aspect, points in damage.items())
            yield Event("damage", "Damage before armour: {points}.", points=Worded(damage, words))


def research_note(subject: Subject, tn: int) -> list[Event]:
    """Past a scholar's knowledge level a question takes research, and past twice that it has no answer (p. 104)."""
    if parent_of(subject.skill) not in KNOWLEDGE_SKILLS:
        return []
    known = band(data("knowledge_levels"), "ranks", subject.sheet.get(skills.held, subject.cell.row))["highest_tn"]
    if tn > 2 * known:
        reason = f"these ranks of {subject.skill} allow no test above TN {2 * known}, even with research (p. 104)"
        raise AnswerError("tn", reason)
    research = Event("research", "Above TN {known} it takes {hours} hours of research.", known=known, hours=tn)
    return [research] if tn > known else []


def product_quality(total: Number, level: int) -> int:
    """Table 4.7, p. 79."""
    column = "great" if level >= 3 else "good" if level >= 1 else "marginal" if level >= -1 else "poor"
    return int(band(data("product_quality"), "skill_total", total)[column])


def product(subject: Subject, level: int) -> Event:
    quality = product_quality(subject.sheet.get(*subject.cell), level)
    if parent_of(subject.skill) == named.ARMOURSMITH and not ability_levels.has(subject.sheet, named.MASTERWORK):
        # Superior armour takes that edge (p. 79).
        quality = min(quality, 0)
    return Event("product", "A product has quality {quality:signed}.", quality=quality)


def is_of_esteem(subject: Subject) -> bool:
    return subject.cell.field is TESTED["Esteem"].test


def other_ranks(sheet: Sheet, answers: Answers) -> Options:
    subject = subject_of(sheet, answers)
    if is_of_esteem(subject) or parent_of(subject.skill) == named.ETIQUETTE:
        return [NO_MATTER, *(Option(rank, str(rank)) for rank in range(-5, 11))]
    return [NO_MATTER]


def rank_difference(subject: Subject, other_rank: int | None) -> int:
    """What Social Rank adds to a test of Esteem (p. 17) or of Etiquette (p. 92)."""
    difference = 0 if other_rank is None else subject.sheet[standing.rank] - other_rank
    if is_of_esteem(subject) or not difference:
        return int(max(difference, CONSTANTS.worst_rank_difference))
    return CONSTANTS.etiquette_towards_another_rank * (1 if difference > 0 else -1)


def bonus_of(subject: Subject, answers: Answers) -> Number:
    by_conditions: Number = sum(note.amount for note in answers["conditions"])
    by_choice: int = answers["modifier"] + (answers["specialty"] or 0)
    return subject.now + by_conditions + by_choice + rank_difference(subject, answers["towards"])


def with_marker(sheet: Sheet, subject: Subject, marker: Cell) -> Document:
    """An untrained skill gets a row for it."""
    document = sheet.document
    if subject.sheet is not sheet:
        document = document.with_added(skills.table, {"name": subject.skill})
    return document.with_cell(marker, True)


def test(sheet: Sheet, answers: Answers) -> Outcome:
    subject = subject_of(sheet, answers)
    tn = answers["tn"]
    bonus = bonus_of(subject, answers)
    is_armed = subject.cell.field.table is weapons.table
    fumble = max(sheet.get(weapons.fumble, subject.cell.row) if is_armed else 0, failing_roll(sheet))
    odds = chances(bonus, tn, fumble)
    tested = Event("test", "{subject} {bonus:signed} against TN {tn}", subject=subject.name, bonus=bonus, tn=tn)
    research = research_note(subject, tn)
    if not answers["dice"]:
        percent = 100 * sum(chance for _, chance in odds[MOST_LEVELS:])
        return Outcome(
            [tested, Event("odds", ": {percent:figure} % to succeed.", percent=percent), *research], None, odds
        )
    roll = sum(answers["dice"])
    level = level_rolled(roll, bonus, tn, fumble)
    template = ": rolled {roll}, making {total:figure}, {level}."
    events = [tested, Event("roll", template, roll=roll, total=roll + bonus, level=worded_level(level)), *research]
    if is_armed:
        events += weapon_result(sheet, subject.cell, roll, level)
    elif book_skill(subject.skill).get("category") == "Craft":
        events.append(product(subject, level))
    if not earns_marker(sheet, subject, bonus, tn, level):
        return Outcome(events, sheet.document, odds)
    if answers["mark"] and subject.marker:
        events.append(Event("marker", "It earns an experience marker."))
        return Outcome(events, with_marker(sheet, subject, subject.marker), odds)
    return Outcome([*events, Event("may_mark", "It may earn an experience marker.")], sheet.document, odds)


def applicable(sheet: Sheet, answers: Answers) -> Options:
    subject = subject_of(sheet, answers)
    return conditions(subject.sheet, subject.cell)


def specialties(sheet: Sheet, answers: Answers) -> Options:
    """A weapon's total has its specialty in it already."""
    return SPECIALTY if book_skill(subject_of(sheet, answers).skill).get("needs_specialty") == "yes" else [NO_MATTER]


TEST = Action(
    "Test",
    test,
    [
        choice_question("subject", "Skill, attribute or weapon", subjects),
        choice_question("specialty", "Specialty", specialties),
        choice_question("towards", "The other's Social Rank", other_ranks),
        Question("conditions", "What applies", options=applicable, several=True),
        Question("modifier", "Other modifier", MODIFIER),
        Question("tn", "Target number", whole(0, 200), 20),
        Question("mark", "Tick the marker if it is earned", FLAG),
        dice_question("dice", "Dice", "2d10"),
    ],
)
