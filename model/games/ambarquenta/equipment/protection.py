"""The protection of each body part (pp. 185-188, 271)."""

from model.engine.expression import Expr, If, Named
from model.engine.functions import added, at_least, nearest
from model.engine.lookups import Layers, Lookup, Mentions, Total
from model.games.ambarquenta.character.bonuses import bear_shape, bonus
from model.games.ambarquenta.equipment import armour, gear
from model.games.ambarquenta.rulebook import ASPECTS, data, values

HIT_CHANCES = {row["armour_part"]: row["hit_chance"] for row in data("body_parts") if row["hit_chance"]}

cloth = values.helper("cloth_layers", bonus("Cloth layers") + Total(gear.worn_cloth))
least_protection = values.helper("least_protection", bonus("Least protection"))
extra = values.helper("extra_protection", bonus("Protection"))


def protection_of(part: str, aspect: str, layers: Expr) -> Expr:
    """The best layer counts whole, the second half, the third a third (p. 188); cloth is always the last."""
    pieces = Layers(armour.table[aspect], Mentions(armour.covers, part.replace("_", " ")))
    hide = Lookup(armour.materials[aspect], "Hardened Leather")
    padded = If(bear_shape, Named("The bear's hide", hide), pieces) + If(
        cloth > 0, Named("Padding, as cloth", 1 / (layers + 1)), 0
    )
    return at_least(nearest(padded), least_protection) + extra


by_part = {}
for part in HIT_CHANCES:
    count = values.helper(
        f"layers_{part}", If(bear_shape, 1, Total(armour.worn, Mentions(armour.covers, part.replace("_", " "))))
    )
    for aspect in ASPECTS:
        label = f"{part.replace('_', ' ').capitalize()}, {aspect}"
        by_part[part, aspect] = values.result(
            f"protection_{part}_{aspect}", label, protection_of(part, aspect, count), page=188
        )
for aspect in ASPECTS:
    # The parts count by their chance of being hit (Table 9.16).
    weighted = added(*(by_part[part, aspect] * chance for part, chance in HIT_CHANCES.items()))
    by_part["average", aspect] = values.result(
        f"protection_average_{aspect}", f"Average, {aspect}", nearest(weighted / 100), page=271
    )
