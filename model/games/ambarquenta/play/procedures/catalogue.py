"""The procedures that the menus offer."""

from collections.abc import Mapping, Sequence

from model.games.ambarquenta.play.procedures import awarding, improving, marking, plain_tests, riding, using_ambar
from model.games.procedures import Procedure

# For one character, by subject.
PROCEDURE_GROUPS: Mapping[str, Sequence[Procedure]] = {
    "Tests": [plain_tests.TEST, using_ambar.AMBAR, marking.ROLL_DUE, marking.ADD_CONDITION, marking.END_CONDITION],
    "Fighting": [],
    "Magic": [],
    "Rest and Travel": [],
    "Healing": [],
    "Riding": [riding.MOUNT, riding.RIDE, riding.FOUNDERING],
    "Hazards": [],
    "Improvement": [improving.ROLL_ALL, awarding.AWARD, awarding.BUY_OFF],
}
# For any number of characters at once.
PARTY_GROUPS: Mapping[str, Sequence[Procedure]] = {
    "Travel and rest": [],
    "Healing": [],
    "Hazards": [],
    "After the adventure": [improving.ROLL_ALL, awarding.AWARD],
}
