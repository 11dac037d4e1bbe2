"""No worked example of the rulebook goes untested."""

from tests.model.games.ambarquenta import (
    test_examples_creation,
    test_examples_gear,
    test_examples_harm,
    test_examples_play,
)
from tests.model.games.ambarquenta.examples import EXAMPLES

SUBJECTS = (test_examples_creation, test_examples_gear, test_examples_harm, test_examples_play)
# The game master's own sums, which no sheet holds.
NOT_ON_A_SHEET = {"addict-pipeweed", "addict-galenas", "training-fee", "mount-movement", "occupation-skill-cost"}


def test_every_example_is_solved_once():
    solved = [name for subject in SUBJECTS for name in subject.solves.by_example]
    assert sorted([*solved, *NOT_ON_A_SHEET]) == sorted(EXAMPLES)
