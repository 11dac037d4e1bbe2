"""Pages 5 and 6: every skill by category, trained or not."""

from dataclasses import replace

from export.pdf.blocks import Boxes, Content, Head, paragraph, table
from export.pdf.flow import Block, PrintedColumn, PrintedPage
from export.pdf.sections import SectionPrinter
from export.pdf.text import ASIDE, BODY, GREY, SMALL, STRONG, Style, StyledText
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character import skills
from model.games.ambarquenta.character.skill_names import SKILL_NAMES, book_skill, parent_of
from model.games.ambarquenta.equipment import armour, gear
from model.games.ambarquenta.play import growth
from model.games.ambarquenta.rulebook import data

PAGES = (
    (("Artistic", "Athletic", "Combat"), ("Craft", "Healing", "Other")),
    (("Lore", "Outdoor"), ("Perception", "Social", "Stealth")),
)
FIGURE = Style(size=8.2)
HEADS = (
    Head(align="centre"),
    Head(stretch=True),
    Head("Attributes", style=Style(size=7, colour=GREY)),
    *(Head(text, "right", FIGURE) for text in ("Att.", "Cut", "Rk.", "Mod.")),
    Head("Total", "centre", STRONG, tinted=True),
)
WIDTHS = (12.8, 0, 46, 19, 18, 19, 21.5, 24)
KEY = (
    "Att.: attribute bonus. Cut: cutback. Rk.: ranks or untrained penalty. E, A, H: easy, average, hard. "
    "° The GEP applies. * Of the first occupation."
)
ORDER = {name: number for number, name in enumerate(dict.fromkeys(parent_of(row["name"]) for row in data("skills")))}


def with_all_skills(printer: SectionPrinter) -> SectionPrinter:
    """A family of sub-skills takes one line until one of them has ranks that the others share."""
    sheet = printer.sheet
    listed = set(sheet.column(skills.parent))
    shared = {
        family
        for family, own in sheet.rows_of(skills.parent, skills.own)
        if own > 1 and book_skill(family).get("kind") == "parent"
    }
    names = [
        name
        for name in SKILL_NAMES
        if parent_of(name) in shared and book_skill(name)["category"] in ("Artistic", "Combat", "Craft")
    ]
    names += [
        family
        for family in ORDER
        if family not in listed and (family != "Cleansing Meditation" or sheet[optional_rules.cleansing_meditation])
    ]
    return replace(printer, sheet=skills.with_untrained(sheet, names))


def skill_row(printer: SectionPrinter, row: int) -> list[Content]:
    sheet = printer.sheet
    get = printer.sheet.get
    name = get(skills.name, row)
    trained = get(skills.held, row) > 0
    star = "*" if name in sheet.cached(growth.first_trade) else ""
    aside = get(skills.specialties, row)
    title = [
        StyledText(name + star, Style(size=8.6) if trained or printer.blank else Style(size=8.6, colour=GREY)),
        StyledText(f" {aside}", ASIDE._replace(size=7.5)),
    ]
    bonus, _, ranks, modifiers, total = (
        printer.text(skills.table[key], row)
        for key in ("attribute_bonus", "cutback", "rank_bonus", "modifiers", "total")
    )
    if not skills.usable(sheet, row) and not printer.blank:
        ranks = "no"
        total = "–"
    learning = f"{get(skills.attributes, row)} {get(skills.difficulty, row)[:1].upper()}"
    if get(skills.table["physical"], row):
        learning += "°"
    marker = printer.content(skills.table["marker"], row)
    return [
        marker,
        title,
        learning,
        bonus,
        sheet.text(skills.table["cutback"], row),
        ranks,
        modifiers,
        [StyledText(total, STRONG if trained else BODY)],
    ]


def category(printer: SectionPrinter, name: str) -> Block:
    sheet = printer.sheet
    known = {category_name for page in PAGES for column in page for category_name in column}
    rows = [row for row, own in enumerate(sheet.column(skills.category)) if (own if own in known else "Other") == name]
    rows.sort(key=lambda row: (ORDER.get(sheet.get(skills.parent, row), len(ORDER)), sheet.get(skills.name, row)))
    spare: list[Content] = [Boxes(1), *[""] * (len(HEADS) - 1)]
    return table(name, HEADS, [skill_row(printer, row) for row in rows], spare, widths=WIDTHS, height=11.8)


def skill_pages(printer: SectionPrinter) -> list[PrintedPage]:
    printer = with_all_skills(printer)
    key = paragraph("", [StyledText(KEY, SMALL._replace(size=7))], ruled=False)
    # The totals leave the GEP out, as it changes with the load. The Armour skill is held against the maximum (p. 84).
    penalties = printer.form(
        "Encumbrance",
        gear.gep_combat,
        gear.gep_travel,
        armour.maximum,
        armour.penalty,
        columns=2,
        aside="not in the totals",
    )
    # The Combat skills make the left column the longest, so the rest goes on the right.
    return [
        PrintedPage(
            "Skill Sheet",
            [
                [
                    PrintedColumn([category(printer, name) for name in left]),
                    PrintedColumn([penalties, *(category(printer, name) for name in right), key]),
                ]
            ],
        )
        for left, right in PAGES
    ]
