"""What goes into the bonus of a plain test: specialties, abilities, gear, rank and circumstances (pp. 17, 74, 216)."""

from collections.abc import Iterator
from itertools import groupby

from model.engine.numbers import Number, signed
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import skills, standing
from model.games.ambarquenta.character.conditional_effects import effects_on
from model.games.ambarquenta.character.derived import TESTED
from model.games.ambarquenta.character.skill_names import book_skill, parent_of
from model.games.ambarquenta.character.targets import check_targets
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play.procedures.subjects import Subject
from model.games.ambarquenta.rulebook import data
from model.games.procedures import Run
from model.games.questions import Option

Term = tuple[str, Number]
DARKNESS = check_targets("Darkness penalty")
CIRCUMSTANCES = {
    group: {row["name"]: row for row in rows}
    for group, rows in groupby(data("circumstances_of_tests"), lambda row: row["group"])
}
SOCIAL_RANKS = [Option(None, "Does not matter"), *(Option(rank, str(rank)) for rank in range(-5, 11))]
SPECIALTY = [
    Option(0, "One fits"),
    Option(CONSTANTS.missing_specialty, "None fits"),
    Option(CONSTANTS.further_fitting_specialty, "Two or more fit"),
]


def specialty_terms(run: Run, subject: Subject) -> Iterator[Term]:
    """A weapon's total has its specialty in it already."""
    if book_skill(subject.name).get("needs_specialty") == "yes":
        held = subject.sheet.get(skills.table["specialties"], subject.cell.row)
        yield "specialty", run.choose("specialty", "Specialty", SPECIALTY)
        template = "Specialties: {held}. If none fits, it is {missing:signed}."
        run.work("specialties", template, held=held or "none", missing=CONSTANTS.missing_specialty)


def rank_terms(run: Run, subject: Subject) -> Iterator[Term]:
    """What Social Rank adds to a test of Esteem (p. 17) or of Etiquette (p. 92)."""
    is_of_esteem = subject.cell.field is TESTED["Esteem"].test
    if is_of_esteem or parent_of(subject.name) == named.ETIQUETTE:
        other_rank = run.choose("towards", "The other’s Social Rank", SOCIAL_RANKS)
        difference = 0 if other_rank is None else subject.sheet[standing.rank] - other_rank
        if is_of_esteem or not difference:
            yield "rank", max(difference, CONSTANTS.worst_rank_difference)
        else:
            yield "rank", CONSTANTS.etiquette_towards_another_rank * (1 if difference > 0 else -1)


def conditional_terms(run: Run, subject: Subject) -> Iterator[Term]:
    """Of abilities and gear. The key is the effect's own, so that a tick never passes to another."""
    for note in dict.fromkeys(subject.sheet.notes(subject.cell)):
        words = f"{note.source}: {note.text}"
        if note.amount and run.flag(words, words, is_minor=note.general):
            yield note.source, note.amount


def eased_darkness(run: Run, sheet: Sheet, penalty: Number) -> Number:
    for effect in effects_on(sheet, DARKNESS):
        if not effect.condition or run.flag(effect.source, f"{effect.source}: {effect.condition}", True):
            penalty = max(penalty - effect.amount, 0) if effect.operation == "offset" else min(penalty, effect.amount)
    return penalty


def circumstance_terms(run: Run, sheet: Sheet) -> Iterator[Term]:
    for group, rows in CIRCUMSTANCES.items():
        options = [Option(name, f"{name} {signed(-row['penalty'])}") for name, row in rows.items()]
        if name := run.choose(group, group, [Option("", "As usual"), *options], is_minor=True):
            penalty = rows[name]["penalty"]
            yield (
                group.lower(),
                -(eased_darkness(run, sheet, penalty) if rows[name]["is_darkness"] == "yes" else penalty),
            )


def terms_of(run: Run, subject: Subject) -> list[Term]:
    total = subject.sheet.get(*subject.cell)
    return [
        (subject.tested, total),
        *subject.penalty_terms,
        *specialty_terms(run, subject),
        *rank_terms(run, subject),
        *conditional_terms(run, subject),
        ("other", run.number("modifier", "Anything else")),
        *circumstance_terms(run, subject.sheet),
    ]
