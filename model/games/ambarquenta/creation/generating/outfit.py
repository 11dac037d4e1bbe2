"""Ambar, wealth, and an outfit that the wealth pays for."""

import math
from collections.abc import Iterable, Sequence

from model.engine.fields import Table
from model.engine.rules_data import Row, check_name, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import attributes, origin, skills, standing
from model.games.ambarquenta.checks.equipment import gear_checks
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.creation.generating.arms import (
    KINDS,
    MELEE,
    SHIELD,
    Armoury,
    of_kinds,
    owned_uses,
    ranks_in,
    row_for,
    specialties_in,
)
from model.games.ambarquenta.creation.generating.customs import customs_of, is_shunned
from model.games.ambarquenta.creation.generating.draft import Draft
from model.games.ambarquenta.creation.wealth import awaits_wealth
from model.games.ambarquenta.equipment import armour, gear, weapons
from model.games.ambarquenta.equipment.money import after_paying, money, purse, wealth_paid_in
from model.games.ambarquenta.play import ambar
from model.games.ambarquenta.rulebook import data
from model.games.ambarquenta.shop.goods import ARROWS, list_price, on_sale


def things(*names: str) -> list[str]:
    return [check_name(name, gear.book.names, "piece of gear") for name in names]


# The best first.
FINE_CLOTHES = things("Clothes, fine", "Clothes, travelling")
CLOTHES = things("Clothes, travelling", "Clothes, ordinary", "Clothes, poor")
MOUNTS = things("Horse, light", "Pony")
TACK = things("Saddle, riding", "Bit and bridle")
FOR_A_BOW = things(ARROWS, "Quiver")
PEN, INK = things("Inkpen", "Ink")
PACK = things("Backpack", "Waterskin", "Blanket", "Flint and steel", "Food, travel rations")
FURS = check_name("Lossoth Furs", armour.book.names, "armour")
for outfit in data("outfits"):
    for piece in split_list(outfit["pieces"]):
        check_name(piece, armour.book.names, "armour")
THROWN_WEAPONS = {"Stone": 6, "Javelin": 2, "Dagger": 2}
# From this many ranks in Ride, or with any from a package, a character needs a mount.
RANKS_OF_A_RIDER = 4
# From this many ranks in its skill, a second weapon is worth its price.
RANKS_FOR_A_SIDE_ARM = 3
# In copper pennies: what is kept back for the pack while arms and armour are bought.
KEPT_FOR_THE_PACK = 60
WORST_GEP = 2


def price(sheet: Sheet, name: str) -> int:
    """A people without money makes or is given what it has (p. 348), and so does anyone with what has no price."""
    ware = sheet.cached(on_sale).get(name)
    return math.ceil(list_price(sheet, ware) or 0) if ware and sheet[standing.wealth_dice] else 0


class Outfitter:
    def __init__(self, draft: Draft, armoury: Armoury, funds: int) -> None:
        self.draft = draft
        self.armoury = armoury
        self.funds = funds
        # Prices do not change with what is bought.
        self.market = draft.sheet

    def buy(self, table: Table, rows: Sequence[Row], keeping: int = 0) -> bool:
        """All or nothing."""
        cost = sum(price(self.market, row["name"]) * row.get("quantity", 1) for row in rows)
        if cost and cost > self.funds - keeping:
            return False
        before = self.draft.sheet
        self.draft.sheet = before.after(before.document.with_added(table, *rows))
        is_too_heavy = table is armour.table and self.draft.sheet[gear.gep_combat] > WORST_GEP
        if is_too_heavy or not set(gear_checks(self.draft.sheet)) <= set(gear_checks(before)):
            self.draft.sheet = before
            return False
        self.funds -= cost
        return True

    def buy_first(self, table: Table, choices: Iterable[Sequence[Row]]) -> None:
        for rows in choices:
            if self.buy(table, rows):
                return

    def lacks(self, name: str) -> bool:
        return self.draft.sheet.find(gear.name, name) is None

    def buy_gear(self, names: Sequence[str]) -> None:
        """As much of it as there is money for."""
        rows = []
        left = self.funds
        for name in filter(self.lacks, names):
            is_useless = name == PEN and self.lacks(INK) and {"name": INK} not in rows
            if price(self.market, name) <= left and not is_useless and not is_shunned(self.market, name):
                left -= price(self.market, name)
                rows.append({"name": name})
        self.buy(gear.table, rows)

    def buy_weapon(self, use: Row, keeping: int) -> bool:
        row = dict(row_for(use))
        if use["kind"] == "bow":
            keeping += sum(price(self.market, name) for name in FOR_A_BOW)
            row["ammunition"] = CONSTANTS.arrows_in_a_bundle
        elif use["kind"] == "melee" and (use["name"], "melee") in self.draft.sheet.rows_of(weapons.name, weapons.kind):
            # A second use of a weapon that is already owned.
            row["quantity"] = 0
        elif use["kind"] == "thrown":
            row["quantity"] = THROWN_WEAPONS.get(use["name"], 1)
        is_bought = self.buy(weapons.table, [row], keeping)
        if is_bought and use["kind"] == "bow":
            self.buy_gear(FOR_A_BOW)
        return is_bought

    def buy_arms(self, kinds: frozenset[str], keeping: int) -> None:
        choices = self.armoury.choices(kinds)
        is_trained = any(ranks_in(self.draft.sheet, use["skill"]) for use in choices)
        is_wanted = kinds == MELEE or is_trained or kinds in map(KINDS.get, self.draft.concept.skills)
        is_held = of_kinds(owned_uses(self.draft.sheet), kinds)
        if is_wanted and not is_held and (kinds != SHIELD or self.armoury.has_hand_free()):
            for use in choices:
                if self.buy_weapon(use, keeping):
                    return

    def buy_side_arms(self) -> None:
        sheet = self.draft.sheet
        for use in self.armoury.usable:
            ranks, specialties = ranks_in(sheet, use["skill"]), specialties_in(sheet, use["skill"])
            is_known = use["kind"] == "shield" or use["name"] in specialties
            is_likeliest = (
                ranks >= RANKS_FOR_A_SIDE_ARM and not specialties and use == self.armoury.best_of(use["skill"])
            )
            is_taught = ranks and (is_known or is_likeliest)
            if is_taught and self.draft.sheet.find(weapons.skill, use["skill"]) is None:
                self.buy_weapon(use, KEPT_FOR_THE_PACK)

    def buy_mount(self) -> None:
        sheet = self.draft.sheet
        usual = customs_of(sheet)["mount"]
        row = sheet.find(skills.name, named.RIDE)
        is_rider = row is not None and (
            sheet.get(skills.table["package"], row) or sheet.get(skills.own, row) >= RANKS_OF_A_RIDER
        )
        if is_rider and usual and "beast" not in sheet.column(gear.role):
            mounts = [usual, *(name for name in MOUNTS if price(sheet, name) < price(sheet, usual))]
            self.buy_first(gear.table, ([{"name": name} for name in (mount, *TACK)] for mount in mounts))

    def buy_armour(self) -> None:
        sheet = self.draft.sheet
        if sheet.size(armour.table):
            return
        if origin.is_barred(sheet, "armour"):
            self.buy(armour.table, [{"name": FURS}])
            return
        for outfit in data("outfits"):
            if self.draft.concept.armour in split_list(outfit["armour"]) and sheet[origin.race] in outfit["races"]:
                rows = [{"name": name} for name in split_list(outfit["pieces"]) if not is_shunned(sheet, name)]
                if self.buy(armour.table, rows, KEPT_FOR_THE_PACK):
                    return

    def buy_clothes(self) -> None:
        names = [*FINE_CLOTHES, *CLOTHES] if self.draft.concept.armour == "fine" else CLOTHES
        if not self.draft.sheet[standing.wealth_dice]:
            names = CLOTHES[-1:]
        if all(map(self.lacks, (*FINE_CLOTHES, *CLOTHES))):
            customary = (name for name in names if not is_shunned(self.market, name))
            self.buy_first(gear.table, ([{"name": name, "place": "worn"}] for name in customary))

    def settle(self) -> None:
        """Leaves in the purse what is left of the funds."""
        sheet = self.draft.sheet
        held = {worth: sheet[coin] for worth, coin in purse.items()}
        self.draft.sheet = sheet.after(sheet.document.with_values(after_paying(held, sheet[money] - self.funds)))

    def buy_all(self) -> None:
        """What matters most comes first, as the money may run out."""
        sheet = self.draft.sheet
        is_dressed = sheet[origin.race] != named.TROLL
        self.buy_arms(MELEE, 0)
        if is_dressed:
            self.buy_clothes()
        self.buy_mount()
        self.buy_gear(self.draft.concept.kit[:1] if is_dressed else ())
        self.buy_arms(weapons.RANGED, 0)
        if is_dressed:
            self.buy_arms(SHIELD, 0)
        self.buy_side_arms()
        self.buy_armour()
        if is_dressed:
            self.buy_gear([*(PACK if sheet[standing.wealth_dice] else PACK[1:2]), *self.draft.concept.kit])


def roll_ambar(draft: Draft) -> None:
    """An ordinary NPC has none (p. 197)."""
    if (
        not (draft.sheet[ambar.ambar_roll] or draft.sheet[ambar.ambar_copied])
        and draft.sheet[attributes.method] != "NPC"
    ):
        draft.set({ambar.ambar_roll: draft.roll(origin.people_row(draft.sheet)["ambar_dice"])})


def buy_outfit(draft: Draft, armoury: Armoury) -> None:
    """From the purse, which first gets the starting wealth if it has not had it."""
    sheet = draft.sheet
    if awaits_wealth(sheet) and sheet[standing.wealth_dice]:
        # The best of three, so that the dice seldom leave a character without the tools of the trade.
        roll = sheet[standing.wealth_roll] or max(draft.roll(sheet[standing.wealth_dice]) for _ in range(3))
        draft.set({standing.wealth_roll: roll, wealth_paid_in: 0})
    outfitter = Outfitter(draft, armoury, draft.sheet[money])
    outfitter.buy_all()
    armoury.is_closed = True
    outfitter.settle()


def buy_mount(draft: Draft, armoury: Armoury) -> None:
    """For one who has become a rider since the outfit was bought."""
    outfitter = Outfitter(draft, armoury, draft.sheet[money])
    outfitter.buy_mount()
    outfitter.settle()
