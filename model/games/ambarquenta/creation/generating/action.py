"""Generate, as an action with its questions."""

from random import Random

from model.engine.sheet import Sheet
from model.engine.value_types import FLAG, whole
from model.games.actions import Action
from model.games.ambarquenta.character import origin
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.creation import occupations
from model.games.ambarquenta.creation.concepts import CONCEPTS
from model.games.ambarquenta.rulebook import data
from model.games.outcomes import Event, Outcome, Worded
from model.games.questions import Answers, Option, Question, choice_question

HIGHEST_SEED = 999_999
SEED = Question("seed", "Seed", whole(0, HIGHEST_SEED), 1)
ANY = Option("", "Any")
NONE = Option("", "None")


def generated(sheet: Sheet, answers: Answers) -> Outcome:
    # The generator is no part of the program's start.
    from model.games.ambarquenta.creation.generating.wishes import Wishes, generate

    wishes = Wishes(*(answers[key] for key in ("people", "concept", "occupation", "npc", "role", "strength")))
    document = generate(sheet.document, wishes, Random(answers["seed"]))
    made = sheet.after(document)
    totals = [Worded(made[score.total], f"{name} {made[score.total]}") for name, score in PRIMARY.items()]
    event = Event(
        "generated",
        "Generated {name}, {people}, from seed {seed}: {totals}.",
        name=made.name,
        people=made[origin.people],
        seed=answers["seed"],
        totals=totals,
    )
    return Outcome([event], document)


GENERATE = Action(
    "Generate",
    generated,
    [
        choice_question(
            "people", "People", lambda sheet, answers: list(dict.fromkeys([sheet[origin.kin], *origin.book.names]))
        ),
        choice_question("concept", "Concept", (ANY, *CONCEPTS)),
        choice_question("occupation", "Occupation", (ANY, *occupations.PACKAGES)),
        Question("npc", "An ordinary NPC, of 99 points", FLAG),
        choice_question("role", "Role of a foe", (NONE, *(row["name"] for row in data("foe_roles")))),
        choice_question("strength", "Strength of a foe", (NONE, *(row["name"] for row in data("foe_strengths")))),
        SEED,
    ],
    makes_character=True,
)
