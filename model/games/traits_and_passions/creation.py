"""The dice of a new character, and what is left to do."""

from collections.abc import Iterator

from model.engine.fields import Cell
from model.engine.rules_data import load
from model.engine.sheet import Sheet
from model.games.game import Check
from model.games.procedures import Procedure, Run
from model.games.steps import to_do
from model.games.traits_and_passions import character, culture
from model.games.traits_and_passions.character import PASSIONS, passions, rules, skills

FEATURE_TYPES = [row["name"] for row in load(rules.folder, "feature_types")]
MOST_OPTIONAL_PASSIONS = 3


def roll_characteristics(run: Run) -> None:
    actor = run.actor
    run.step("")
    for name, field in character.rolled.items():
        actor.set({field: run.total(name.lower(), name, "2d6+6" if name == "SIZ" else "3d6")})
    scores = [f"{name} {actor[field]}" for name, field in character.rolled.items()]
    run.say("characteristics", "{scores}.", scores=scores)
    run.step("")
    count = min(int(actor[character.feature_count]), len(FEATURE_TYPES))
    kinds = [FEATURE_TYPES[run.total("feature", "Kind of feature", "1d6") - 1] for _ in range(count)]
    run.say("features", "To describe: {kinds}.", kinds=kinds)
    if not actor[character.features]:
        actor.set({character.features: "\n".join(f"{kind}:" for kind in kinds)})


def roll_traits(run: Run) -> None:
    run.step("")
    for name in character.PAIRS:
        run.actor.set({character.traits[name]: run.total(name.lower(), name, "3d6")})
    run.say("traits", "The traits are rolled. Up to six points may now be added to any of them.")


def roll_passions(run: Run) -> None:
    """Where the culture has one in its place, the higher score stays."""
    actor = run.actor
    run.step("")
    for common in (row for row in PASSIONS if row["name"] in culture.COMMON):
        alike = (own for own in culture.passions_of(actor[character.culture]) if own["merges_with"] == common["name"])
        passion = next(alike, None)
        score = run.total("passion", (passion or common)["name"], common["start"])
        rolled = culture.merged(passion, score) if passion else {"name": common["name"], "score": score}
        row = actor.document.find(passions, rolled["name"])
        if row is None:
            actor.edit(actor.document.with_added(passions, rolled))
        else:
            actor.edit(actor.document.with_row(passions, row, rolled))
        run.say("passion", "{name} {score}.", name=rolled["name"], score=rolled["score"])


def passion_checks(sheet: Sheet) -> Iterator[Check]:
    names = sheet.column(passions.first)
    optional = [row["name"] for row in culture.passions_of(sheet[character.culture], are_optional=True)]
    if not names or culture.waits_for_dice(sheet):
        yield to_do("Roll the passions.", Cell(passions.first))
    elif optional and not any(name.startswith(("Hate", "Fear")) for name in names):
        yield to_do("Add one to three hates or fears.", Cell(passions.first))
    elif sum(name in names for name in optional) > MOST_OPTIONAL_PASSIONS:
        yield Check("A Rider starts with three hates and fears at most.", Cell(passions.first))


def creation_checks(sheet: Sheet) -> Iterator[Check]:
    if not sheet[rules.name]:
        yield to_do("The character has no name.", Cell(rules.name))
        if sheet[character.culture] == character.culture.default:
            yield to_do("Choose a culture.", Cell(character.culture))
    left_traits = [character.traits[name] for name in character.PAIRS]
    for words, fields in (("characteristics", list(character.rolled.values())), ("traits", left_traits)):
        if all(sheet[field] == field.default for field in fields):
            yield to_do(f"Roll or type the {words}.", Cell(fields[0]))
    if not sheet[character.healing_rate]:
        yield to_do("Ask the game master for the base healing rate.", Cell(character.base_healing))
    yield from passion_checks(sheet)
    if not sheet.size(skills):
        yield to_do("Type the skills.", Cell(skills.first))
    if not (sheet.size(character.weapons) or sheet.size(character.armour)):
        yield to_do("Type a weapon or some armour.", Cell(character.weapons.first))


CHARACTERISTICS = Procedure("Roll the characteristics", roll_characteristics, "Keep them")
TRAITS = Procedure("Roll the traits", roll_traits, "Keep them")
PASSION_DICE = Procedure("Roll the passions", roll_passions, "Keep them")
