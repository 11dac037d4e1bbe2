"""The procedures that the menus offer."""

from collections.abc import Mapping, Sequence

from model.games.ambarquenta.play.procedures import (
    attack_plan,
    attacking,
    awarding,
    camping,
    casting,
    harm,
    hazards,
    healing,
    improving,
    marching,
    marking,
    moving,
    plain_tests,
    resting,
    riding,
    rounds,
    treating,
    using_ambar,
)
from model.games.procedures import Procedure

ON_THE_ROAD = [
    resting.REST,
    marching.MARCH,
    marching.PUT_ARMOUR_ON,
    camping.CAMP,
    camping.SLEEP,
    resting.EXERT,
    resting.STAY_AWAKE,
    resting.GO_HUNGRY,
]
OF_HEALING = [healing.TREAT, healing.HEAL, treating.COME_ROUND]
# For one character, by subject.
PROCEDURE_GROUPS: Mapping[str, Sequence[Procedure]] = {
    "Tests": [plain_tests.TEST, using_ambar.AMBAR, marking.ROLL_DUE, marking.ADD_CONDITION, marking.END_CONDITION],
    "Fighting": [
        rounds.NEW_ROUND,
        attacking.ATTACK,
        attack_plan.PREPARE,
        harm.TAKE_A_HIT,
        moving.MOVE,
        moving.OTHER_ACTION,
        moving.BREAK_FREE,
        rounds.END_FIGHT,
    ],
    "Magic": [casting.CAST, casting.COUNTER, casting.KEEP_UP],
    "Rest and Travel": ON_THE_ROAD,
    "Healing": OF_HEALING,
    "Riding": [riding.MOUNT, riding.RIDE, riding.FOUNDERING],
    "Hazards": hazards.ALL,
    "Improvement": [improving.ROLL_ALL, awarding.AWARD, awarding.BUY_OFF],
}
# For any number of characters at once.
PARTY_GROUPS: Mapping[str, Sequence[Procedure]] = {
    "Travel and rest": ON_THE_ROAD,
    "Healing": OF_HEALING,
    "Hazards": hazards.ALL,
    "After the adventure": [improving.ROLL_ALL, awarding.AWARD],
}
