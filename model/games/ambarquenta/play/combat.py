"""Defence and action points (pp. 31, 91, 250)."""

from model.engine.expression import If, Named
from model.engine.functions import at_least, nearest, round_down
from model.engine.lookups import Among, Largest
from model.engine.value_types import PENALTY, SIGNED, TALLY, Choice, Numeric, choice
from model.games.ambarquenta import named
from model.games.ambarquenta.character import skills
from model.games.ambarquenta.character.bonuses import bonus, modified
from model.games.ambarquenta.character.conditional_effects import conditional_notes
from model.games.ambarquenta.character.derived import swiftness
from model.games.ambarquenta.character.skill_names import parent_of
from model.games.ambarquenta.constants import constant
from model.games.ambarquenta.equipment.gear import gep_combat
from model.games.ambarquenta.rulebook import data, values

# Shields never count as the primary weapon (p. 31).
MELEE_SKILLS = tuple(dict.fromkeys(row["skill"] for row in data("weapons") if row["kind"] in ("melee", "unarmed")))

primary_skill = values.input(
    "primary_skill",
    "Primary melee skill",
    Choice(options=MELEE_SKILLS, open=True),
    page=31,
    help="Left empty, the melee skill with the most ranks.",
)
best = Largest(skills.held, Among(skills.parent, ";".join(dict.fromkeys(map(parent_of, MELEE_SKILLS)))))
primary_ranks = Named(
    "Ranks in the primary melee skill",
    If(primary_skill.equals(""), best, skills.of_combat_skill("held", primary_skill)),
)
from_dodge = Named("A third of the Dodge ranks", round_down(skills.of_combat_skill("held", named.DODGE) / 3))
from_weapon = Named("A fifth of the weapon ranks", round_down(primary_ranks / 5))
defence = values.result(
    "defence",
    "Defence",
    at_least(swiftness + from_dodge + from_weapon + bonus("Defence") - gep_combat, constant("least_defence")),
    page=31,
    notes=conditional_notes("Defence"),
)
dodge = values.result(
    "dodge",
    "Dodge",
    skills.of_combat_skill("total", named.DODGE),
    SIGNED,
    page=90,
    notes=conditional_notes("Dodge;Extra dice"),
)
dodge_ap = values.result(
    "dodge_ap", "AP to dodge", at_least(1 + gep_combat, 2), page=91, notes=conditional_notes("Dodge AP")
)
standing_ap = values.result("standing_ap", "AP to stand up", 8 + gep_combat, page=212)

base = values.helper("base_allowance", nearest(constant("base_action_allowance") + swiftness / 2))
action_allowance = values.result(
    "action_allowance",
    "Action allowance",
    base + bonus("Action allowance"),
    page=31,
    help="For physical actions.",
    notes=conditional_notes("Action allowance;Action die"),
)
mental_allowance = values.result(
    "mental_allowance", "For mental actions", base + bonus("Mental action allowance"), page=130
)
# The action die adds 9 at most, as a 10 counts as 0 (p. 250).
most_round_points = action_allowance + 9
off_hand_ap = values.result(
    "off_hand_ap", "Off-hand AP", round_down(action_allowance * modified("Off-hand action points", 0)), TALLY, page=144
)
mounted_shooting = values.result(
    "mounted_shooting_penalty",
    "Shooting from the saddle",
    modified("Mounted shooting penalty", constant("mounted_shooting_penalty")),
    PENALTY,
    page=142,
)
round_points = values.input("round_points", "AP left this round", TALLY, page=250, changes_in_play=True)
round_points_at_start = values.input("round_points_at_start", "AP of this round", TALLY, page=250, changes_in_play=True)
points_moved = values.input("points_moved", "AP spent on moving", TALLY, page=212, changes_in_play=True)
points_owed = values.input("points_owed", "AP owed to the next round", TALLY, page=213, changes_in_play=True)
initiative = values.input(
    "initiative",
    "Initiative this round",
    Numeric(least=-999, most=999, optional=True),
    page=250,
    changes_in_play=True,
    help="Empty outside a fight, where action points are not counted.",
)
weapon_in_hand = values.input(
    "weapon_in_hand",
    "Fights with",
    page=251,
    changes_in_play=True,
    help="The weapon last used, or Spells. Left empty, the best melee weapon.",
)
ROUND_ACTIVITIES = [row["name"] for row in data("exertion") if row["unit"] == "rounds"]
round_activity = values.input(
    "round_activity", "Most tiring this round", choice("", *ROUND_ACTIVITIES), page=269, changes_in_play=True
)
