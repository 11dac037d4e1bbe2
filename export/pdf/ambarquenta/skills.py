"""Pages 5 and 6: every skill by category, trained or not."""

from dataclasses import replace

from export.pdf.blocks import Boxes, Content, Head, paragraph, table
from export.pdf.flow import Block, Column, Leaf
from export.pdf.sections import Setter
from export.pdf.text import ASIDE, BODY, GREY, SMALL, STRONG, Run, Style
from model.ambarquenta import armour, growth, options, skills
from model.ambarquenta.base import data
from model.ambarquenta.skill_names import SKILL_NAMES, book_skill, parent_of

PAGES = (
    (("Artistic", "Athletic", "Combat"), ("Craft", "Healing", "Other")),
    (("Lore", "Outdoor"), ("Perception", "Social", "Stealth")),
)
FIGURE = Style(size=8.2)
HEADS = (
    Head(align="centre"), Head(stretch=True), Head("Attributes", style=Style(size=7, colour=GREY)),
    *(Head(text, "right", FIGURE) for text in ("Att.", "Cut", "Rk.", "Mod.")),
    Head("Total", "centre", STRONG, tinted=True),
)  # fmt: skip
WIDTHS = (12.8, 0, 46, 19, 18, 19, 21.5, 24)
KEY = (
    "Att.: attribute bonus. Cut: cutback. Rk.: ranks or untrained penalty. E, A, H: easy, average, hard. "
    "° The Physical Penalty applies. * Of the first occupation."
)
ORDER = {name: number for number, name in enumerate(dict.fromkeys(parent_of(row["name"]) for row in data("skills")))}


def with_all_skills(setter: Setter) -> Setter:
    """A family of sub-skills takes one line until one of them has ranks that the others share."""
    sheet = setter.sheet
    listed = set(sheet.column(skills.parent))
    shared = {
        family
        for family, own in sheet.pairs(skills.parent, skills.own)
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
        if family not in listed and (family != "Cleansing Meditation" or sheet[options.cleansing_meditation])
    ]
    return replace(setter, sheet=skills.with_untrained(sheet, names))


def skill_row(setter: Setter, row: int) -> list[Content]:
    sheet, get = setter.sheet, setter.sheet.get
    name, trained = get(skills.name, row), get(skills.held, row) > 0
    star = "*" * (name in sheet.once(growth.first_trade))
    aside = get(skills.specialties, row)
    if name == "Armour" and sheet[armour.maximum]:
        aside = f"{aside}; maximum penalty {sheet.text(armour.maximum)}".removeprefix("; ")
    title = [
        Run(name + star, Style(size=8.6) if trained or setter.blank else Style(size=8.6, colour=GREY)),
        Run(f" {aside}", ASIDE._replace(size=7.5)),
    ]
    bonus, _, ranks, modifiers, total = (
        setter.text(skills.table[key], row)
        for key in ("attribute_bonus", "cutback", "rank_bonus", "modifiers", "total")
    )
    if not skills.usable(sheet, row) and not setter.blank:
        ranks, total = "no", "–"
    learning = f"{get(skills.attributes, row)} {get(skills.difficulty, row)[:1].upper()}" + "°" * get(
        skills.table["physical"], row
    )
    marker = setter.content(skills.table["marker"], row)
    return [
        marker,
        title,
        learning,
        bonus,
        sheet.text(skills.table["cutback"], row),
        ranks,
        modifiers,
        [Run(total, STRONG if trained else BODY)],
    ]


def category(setter: Setter, name: str) -> Block:
    sheet = setter.sheet
    known = {each for page in PAGES for column in page for each in column}
    rows = [row for row, own in enumerate(sheet.column(skills.category)) if (own if own in known else "Other") == name]
    rows.sort(key=lambda row: (ORDER.get(sheet.get(skills.parent, row), len(ORDER)), sheet.get(skills.name, row)))
    spare: list[Content] = [Boxes(1), *[""] * (len(HEADS) - 1)]
    return table(name, HEADS, [skill_row(setter, row) for row in rows], spare, widths=WIDTHS, height=11.8)


def skill_leaves(setter: Setter) -> list[Leaf]:
    setter = with_all_skills(setter)
    key = paragraph("", [Run(KEY, SMALL._replace(size=7))], ruled=False)
    return [
        Leaf("Skill Sheet", [[Column([category(setter, name) for name in column]) for column in page], [Column([key])]])
        for page in PAGES
    ]
