"""The Combat Sheet."""

from export.pdf.ambarquenta.drawings import MOST_TALLIES, body_figure, injury_tables, track
from export.pdf.blocks import Boxes, Content, Head, table
from export.pdf.flow import Block, Column, Leaf
from export.pdf.sections import LABEL, Setter
from export.pdf.text import ASIDE, STRONG, Run, Style
from model.ambarquenta import combat, gear, movement, tracks, weapons
from model.sections import listing


def weapon_table(setter: Setter) -> Block:
    fields = listing(weapons.table, "attack damage attack_ap parry parry_ap initiative fumble breakage reach").columns
    heads = [Head("Weapon", stretch=True, least=70)]
    heads += [
        Head(
            field.label,
            "centre",
            STRONG if field in fields[:2] else Style(),
            least=50 * (field is weapons.damage),
            tinted=field is weapons.attack,
        )
        for field in fields
    ]
    rows: list[list[Content]] = []
    for row in setter.rows(weapons.name):
        title = [Run(setter.text(weapons.name, row)), Run(f" {setter.text(weapons.use, row)}", ASIDE)]
        rows.append([title, *(setter.text(field, row) for field in fields)])
    return table(
        "Weapons", heads, rows, [""] * len(heads), aside="AP: standard (least). Ranged: Parry AP is the cost to ready."
    )


def tallies(setter: Setter) -> Block:
    sheet = setter.sheet
    # The die adds 9 at most to the allowance.
    points = min(sheet[combat.action_allowance] + 9, MOST_TALLIES) if not setter.blank else 30
    rows: list[list[Content]] = [["Action points", Boxes(points)]]
    for row in setter.rows(weapons.name):
        count = sheet.get(weapons.ammunition, row)
        if count or sheet.get(weapons.kind, row) == "bow":
            shown = setter.text(weapons.ammunition, row)
            rows.append([f"{sheet.get(weapons.name, row)} {shown}".strip(), Boxes(min(count or 20, MOST_TALLIES))])
    return table("Tallies", [Head(style=LABEL), Head(stretch=True)], rows + [["Ammunition", Boxes(30)]] * setter.blank)


def health_and_weariness(setter: Setter) -> list[Block]:
    healing = "" if setter.blank else f"heals {setter.text(tracks.healing_rate)} a day"
    levels = 6 if setter.blank else setter.sheet[tracks.health_levels]
    return [
        track(setter, "Health", tracks.wound_points, tracks.wounds_per_level, levels, healing),
        track(setter, "Weariness", tracks.weariness_points, tracks.weariness_per_level),
    ]


def others_alike(setter: Setter) -> Block:
    return setter.listing(listing(tracks.alike), spare=False)


def combat_sheet(setter: Setter) -> Leaf:
    fields = (
        combat.defence, combat.dodge, combat.dodge_ap, combat.action_allowance, combat.mental_allowance,
        gear.gep_combat,
        tracks.injury_penalty, tracks.weariness_penalty, tracks.universal_penalty, tracks.physical_penalty,
        movement.bmr_combat, weapons.off_hand_penalty,
    )  # fmt: skip
    injuries = [
        [setter.text(tracks.injury_notation, row), setter.text(tracks.injuries["note"], row)]
        for row in setter.rows(tracks.injuries.first)
    ]
    return Leaf(
        "Combat Sheet",
        [
            [Column([setter.form("", *fields, columns=4)])],
            [Column([weapon_table(setter)])],
            [Column([body_figure(setter)]), Column(health_and_weariness(setter), 1.1)],
            [
                Column([table("Injuries", [Head(), Head(stretch=True)], injuries, ["", ""], "as in: Elbow (R) S2-B")]),
                Column([tallies(setter)], 1.1),
            ],
            [Column([block]) for block in injury_tables(setter)],
            [Column([others_alike(setter)])],
        ],
    )
