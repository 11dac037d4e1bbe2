"""The Universal and the Physical Penalty, and the totals as they stand with them (p. 218)."""

from model.engine.expression import If, Named
from model.engine.fields import Field
from model.engine.functions import at_least, nearest, round_down, switch
from model.engine.value_types import PENALTY, SIGNED
from model.games.ambarquenta import named
from model.games.ambarquenta.character import skills
from model.games.ambarquenta.character.attributes import TestedScore
from model.games.ambarquenta.character.bonuses import bonus
from model.games.ambarquenta.character.derived import DERIVED
from model.games.ambarquenta.equipment import armour, weapons
from model.games.ambarquenta.equipment.gear import gep_combat, load_penalty_combat
from model.games.ambarquenta.play import beasts, conditions
from model.games.ambarquenta.play.health_track import injury_penalty
from model.games.ambarquenta.play.tracks import in_play
from model.games.ambarquenta.play.weariness_track import weariness_penalty
from model.games.ambarquenta.rulebook import values

strain = injury_penalty + weariness_penalty + armour.chafing
# Adrenalin lifts it for a while, and may leave it doubled (p. 197).
universal_penalty = in_play(
    "universal_penalty",
    "Universal Penalty",
    strain + Named("Adrenalin", If(conditions.has_adrenalin, 0 - strain, If(conditions.is_drained, strain, 0))),
    PENALTY,
    218,
    "Darkness penalty;Deck penalty;Open-ended high roll;Open-ended low roll;Extra dice",
)
physical_penalty = in_play("physical_penalty", "Physical Penalty", universal_penalty + gep_combat, PENALTY, 218)

# A test takes the conditions too, which are no part of either penalty.
on_other_tests = values.helper("penalty_on_other_tests", universal_penalty + conditions.on_all_tests)
from_conditions = conditions.on_all_tests + conditions.on_bodily_tests
on_physical_tests = values.helper("penalty_on_physical_tests", physical_penalty + from_conditions)

hindrance = switch(
    skills.parent, {named.OBSERVE: armour.helm_penalty, named.SNEAK: armour.noise, named.LEGERDEMAIN: armour.gloves}
)
# A swimmer's armour is in the target number already, so only other load counts (p. 118).
swimming = values.helper(
    "swimming_penalty", on_other_tests + Named("Load alone; armour raises the TN instead", nearest(load_penalty_combat))
)
# p. 142
shooting = values.helper(
    "shooting_penalty", at_least(physical_penalty - bonus("Penalties cancelled on bows"), 0) + from_conditions
)
# In the saddle, half of the rider's weariness and encumbrance counts, and all of the mount's penalty (p. 275).
borne_by_the_mount = Named("Borne by the mount", round_down((weariness_penalty + gep_combat) / 2))
riding = on_physical_tests + If(beasts.is_mounted, beasts.mount_penalty - borne_by_the_mount, 0)
by_attributes = If(skills.table["physical"] > 0, on_physical_tests, on_other_tests)
by_skill = switch(
    skills.parent,
    {
        named.RIDE: riding,
        named.SWIM: swimming,
        named.BOWS: shooting,
        named.DODGE: on_physical_tests + conditions.on_defences,
    },
    by_attributes,
)
skill_now = skills.table.result(
    "now",
    "Now",
    skills.total - by_skill - hindrance,
    SIGNED,
    page=218,
    help="The total with the penalties that hold at this moment.",
)
skill_now.holds_for = skills.usable
# pp. 142, 275
beyond_ride = Named("Beyond Ride", at_least(weapons.usable_total - weapons.riding, 0))
from_the_saddle = weapons.table.helper(
    "from_the_saddle", If(beasts.is_mounted, bonus("Mounted weapon tests") - beyond_ride, 0)
)
by_weapon = If(weapons.kind.equals("bow"), shooting, on_physical_tests)
attack_now = weapons.table.result(
    "attack_now", "Attack now", weapons.attack + from_the_saddle - by_weapon, SIGNED, page=218
)
parry_now = weapons.table.result(
    "parry_now",
    "Parry now",
    If(weapons.parries, weapons.parry + from_the_saddle - on_physical_tests - conditions.on_defences, 0),
    weapons.parry.value_type,
    page=218,
)

# The TN of a test to recover reflects the wounds already (p. 218).
recovery_penalty = weariness_penalty


def penalty_on(score: TestedScore) -> Field:
    """The penalty that a test of an attribute takes."""
    if score is DERIVED["Health"]:
        # Health is tested only to recover.
        return recovery_penalty
    return on_physical_tests if score.is_physical else on_other_tests
