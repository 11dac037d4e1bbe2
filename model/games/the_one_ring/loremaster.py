"""The Loremaster's page: the tables of the screen."""

from model.engine.rules_data import load
from model.games.sections import Grid, Page, across, reference_table
from model.games.the_one_ring import hero
from model.games.the_one_ring.hero import rules


def from_screen(title: str, table: str, head: str = "Rule") -> Grid:
    rows = [row for row in load(rules.folder, "screen") if row["table"] == table]
    return reference_table(title, rows, name="", effect=head)


TABLES = Page(
    "Loremaster's Tables",
    [
        across(from_screen("Conditions", "conditions")),
        across(from_screen("Resting", "resting"), from_screen("Initiative", "initiative", "Goes to")),
        across(from_screen("The onset of a fight", "onset")),
        across(from_screen("Uses of traits and Flaws", "traits")),
        across(from_screen("Results", "results")),
        across(
            [
                reference_table("Target numbers", hero.TARGETS, table="For", name="When", value="TN"),
                reference_table(
                    "Encounter Tolerance", load(rules.folder, "tolerance"), name="Circumstance", value="Change"
                ),
                reference_table(
                    "Encounter outcome", load(rules.folder, "outcomes"), name="Outcome", successes="From score"
                ),
            ],
            [
                reference_table(
                    "Hazards", load(rules.folder, "hazards"), name="Hazard", loss="Loss", per="Per", tn="Protection TN"
                ),
                reference_table(
                    "Shadow", load(rules.folder, "shadow"), name="Cause", automatic="Always", failed="Failed", tn="TN"
                ),
                reference_table(
                    "Blight", load(rules.folder, "blight"), name="Region", dice="Feat dice", test="Corruption test"
                ),
            ],
        ),
        across(from_screen("Bouts of madness", "madness")),
        across(
            reference_table(
                "Abilities of adversaries",
                load(rules.folder, "adversaries"),
                name="Ability",
                hate="Hate",
                effect="Effect",
            )
        ),
    ],
    is_reference=True,
    opens_group=True,
    manual="the-one-ring.md",
    symbol="book",
)
