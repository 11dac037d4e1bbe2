"""The page on which a finished character is copied in, in the order of the printed sheet."""

from collections.abc import Iterable
from contextlib import suppress

from model.engine.document import Document
from model.engine.fields import Field
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import ability_levels, magic, origin, size, skills, standing
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.creation import occupations, paper
from model.games.ambarquenta.equipment import armour, gear, money, weapons
from model.games.ambarquenta.pages import sheet_pages
from model.games.ambarquenta.play import ambar
from model.games.ambarquenta.rulebook import rules
from model.games.game import game_of
from model.games.sections import Grid, Page, across, form, listing

# The totals that can be typed here, each with the input that gives way to it.
INPUT_BEHIND = {attribute.total: attribute.basic for attribute in PRIMARY.values()} | {
    standing.renown: standing.renown_earned
}
MOST_TRIES = 20
# A name stands once in these lists, though a people may have put it there already.
NAMED_ONCE = (skills.table, magic.table)

WHO = form(
    "Who",
    rules.name,
    origin.people,
    origin.appearance,
    rules.player,
    origin.sex,
    origin.age,
    origin.grace,
    origin.social_rank,
)
OCCUPATIONS = listing(occupations.table, "name level")
SIZE = form("Size", size.height_in, size.weight_lb, size.stature, size.girth)
ATTRIBUTES = Grid(
    "Attributes",
    [[name, score.basic, score.people, score.sex, score.other, score.total] for name, score in PRIMARY.items()],
    ["", "Basic", "People", "Sex", "Misc.", "Total"],
)
AMBAR_AND_RENOWN = form(
    "Ambar and Renown", ambar.ambar_copied, ambar.basic_ambar, standing.renown, standing.renown_modifier
)
MARK = form("Counting no picks", paper.is_copied)
ABILITIES = listing(ability_levels.table, "name level choice variant type", "Talents, edges and flaws")
WEAPONS = listing(weapons.table, "name use quantity weight_each attack damage parry")
ARMOUR = listing(armour.table, "name place most least weight")
GEAR = listing(gear.table, "name quantity place weight_each weight")
COINS = [*money.purse.values(), money.money]
MONEY = Grid("Money", [COINS], [coin.label for coin in COINS])
SPELLS = listing(magic.table, "name ranks method total tn")
SKILLS = listing(skills.table, "name ranks specialties misc attribute_bonus cutback rank_bonus total")

FROM_PAPER = Page(
    "Enter from paper",
    [
        across(WHO, [OCCUPATIONS, SIZE]),
        across(ATTRIBUTES, sheet_pages.DERIVED, [AMBAR_AND_RENOWN, MARK]),
        *map(across, (ABILITIES, WEAPONS, ARMOUR, GEAR, MONEY, SPELLS, SKILLS)),
    ],
    intro="Type, and press Enter for the next. In a list, Tab goes along the row; Enter on the empty line leaves it.",
    symbol="quill",
    manual="from-paper.md",
    opens_group=True,
)


def with_total(sheet: Sheet, total: Field, wanted: int) -> Document:
    """It may take several tries, as a Hobbit's Strength and a child's scores do not follow the basic score evenly."""
    behind = INPUT_BEHIND[total]
    for _ in range(MOST_TRIES):
        if sheet[total] == wanted:
            return sheet.document
        try:
            moved = behind.parse(sheet[behind] + wanted - sheet[total])
        except Refusal:
            break
        sheet = sheet.after(sheet.document.with_values({behind: moved}))
    raise Refusal(f"the rules cannot give this character a total of {wanted}")


def with_totals_kept(before: Sheet, document: Document, totals: Iterable[Field]) -> Document:
    """A total on paper already holds what people, age and abilities add, whenever those are typed."""
    after = game_of(before).edited(before, document)
    moved = [total for total in totals if after[total] != before[total]]
    for total in moved:
        with suppress(Refusal):
            after = after.after(with_total(after, total, before[total]))
    return after.document if moved else document
