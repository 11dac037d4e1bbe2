"""The Combat Sheet."""

from export.pdf.ambarquenta.drawings import MOST_TALLIES, body_figure, injury_tables, track
from export.pdf.blocks import Boxes, Content, Head, table
from export.pdf.flow import Block, PrintedColumn, PrintedPage
from export.pdf.sections import LABEL, SectionPrinter
from export.pdf.text import ASIDE, STRONG, Style, StyledText
from model.games.ambarquenta.equipment import gear, movement, weapons
from model.games.ambarquenta.play import combat, groups, health_track, penalties, recovery, weariness_track
from model.games.sections import listing


def weapon_table(printer: SectionPrinter) -> Block:
    fields = listing(weapons.table, "attack damage attack_ap parry parry_ap initiative fumble breakage reach").columns
    heads = [Head("Weapon", stretch=True, least=70)]
    heads += [
        Head(
            field.label,
            "centre",
            STRONG if field in fields[:2] else Style(),
            least=50 if field is weapons.damage else 0,
            tinted=field is weapons.attack,
        )
        for field in fields
    ]
    rows: list[list[Content]] = []
    for row in printer.rows(weapons.name):
        title = [*printer.row_title(weapons.table, row), StyledText(f" {printer.text(weapons.use, row)}", ASIDE)]
        rows.append([title, *(printer.text(field, row) for field in fields)])
    return table(
        "Weapons", heads, rows, [""] * len(heads), aside="AP: standard (least). Ranged: Parry AP is the cost to ready."
    )


def tallies(printer: SectionPrinter) -> Block:
    sheet = printer.sheet
    points = min(sheet.evaluate(combat.most_round_points), MOST_TALLIES) if not printer.blank else 30
    rows: list[list[Content]] = [["Action points", Boxes(points)]]
    for row in printer.rows(weapons.name):
        count = sheet.get(weapons.ammunition, row)
        if count or sheet.get(weapons.kind, row) == "bow":
            shown = printer.text(weapons.ammunition, row)
            rows.append(
                [f"{sheet.row_name(weapons.table, row)} {shown}".strip(), Boxes(min(count or 20, MOST_TALLIES))]
            )
    if printer.blank:
        rows.append(["Ammunition", Boxes(30)])
    return table("Tallies", [Head(style=LABEL), Head(stretch=True)], rows)


def injury_remark(printer: SectionPrinter, row: int) -> str:
    served, needed = (printer.text(field, row) for field in (recovery.days_served, recovery.days_needed))
    days = needed and f"{served or 0} of {needed} days"
    parts = (printer.text(recovery.treatment, row), days, printer.text(health_track.injuries["note"], row))
    return ", ".join(filter(None, parts))


def health_and_weariness(printer: SectionPrinter) -> list[Block]:
    healing = "" if printer.blank else f"heals {printer.text(health_track.healing_rate)} a day"
    levels = 6 if printer.blank else printer.sheet[health_track.health_levels]
    return [
        track(printer, "Health", health_track.wound_points, health_track.wounds_per_level, levels, healing),
        track(printer, "Weariness", weariness_track.weariness_points, weariness_track.weariness_per_level),
    ]


def others_alike(printer: SectionPrinter) -> Block:
    return printer.listing(listing(groups.alike), spare=False)


def combat_sheet(printer: SectionPrinter) -> PrintedPage:
    fields = (
        combat.defence,
        combat.dodge,
        combat.dodge_ap,
        combat.action_allowance,
        combat.mental_allowance,
        gear.gep_combat,
        health_track.injury_penalty,
        weariness_track.weariness_penalty,
        penalties.universal_penalty,
        penalties.physical_penalty,
        movement.bmr_combat,
        weapons.off_hand_penalty,
    )
    injuries = [
        [printer.text(health_track.injury_notation, row), injury_remark(printer, row)]
        for row in printer.rows(health_track.injuries.first)
    ]
    return PrintedPage(
        "Combat Sheet",
        [
            [PrintedColumn([printer.form("", *fields, columns=4)])],
            [PrintedColumn([weapon_table(printer)])],
            [PrintedColumn([body_figure(printer)]), PrintedColumn(health_and_weariness(printer), 1.1)],
            [
                PrintedColumn(
                    [table("Injuries", [Head(), Head(stretch=True)], injuries, ["", ""], "as in: Elbow (R) S2-B")]
                ),
                PrintedColumn([tallies(printer)], 1.1),
            ],
            [PrintedColumn([block]) for block in injury_tables(printer)],
            [PrintedColumn([others_alike(printer)])],
        ],
    )
