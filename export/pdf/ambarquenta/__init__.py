"""The six pages of Ambarquenta, composed by hand (p. 15), and its one-page summary."""

from export.pdf.ambarquenta.brief import summary
from export.pdf.ambarquenta.combat import combat_sheet
from export.pdf.ambarquenta.cover import cover
from export.pdf.ambarquenta.gear import gear_and_movement
from export.pdf.ambarquenta.magic import magical_capabilities
from export.pdf.ambarquenta.skills import skill_pages
from export.pdf.flow import PrintedPage
from export.pdf.sections import SectionPrinter

__all__ = ["pages", "summary"]


def pages(printer: SectionPrinter) -> list[PrintedPage]:
    return [
        cover(printer),
        gear_and_movement(printer),
        combat_sheet(printer),
        magical_capabilities(printer),
        *skill_pages(printer),
    ]
