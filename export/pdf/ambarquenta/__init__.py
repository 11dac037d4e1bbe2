"""The six pages of Ambarquenta, composed by hand (p. 15), and its one-page summary."""

from export.pdf.ambarquenta.brief import summary
from export.pdf.ambarquenta.combat import combat_sheet
from export.pdf.ambarquenta.cover import cover
from export.pdf.ambarquenta.gear import gear_and_movement
from export.pdf.ambarquenta.magic import magical_capabilities
from export.pdf.ambarquenta.skills import skill_leaves
from export.pdf.flow import Leaf
from export.pdf.sections import Setter

__all__ = ["leaves", "summary"]


def leaves(setter: Setter) -> list[Leaf]:
    return [
        cover(setter),
        gear_and_movement(setter),
        combat_sheet(setter),
        magical_capabilities(setter),
        *skill_leaves(setter),
    ]
