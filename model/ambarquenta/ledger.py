"""The pick ledger: what was bought at each stage, which class paid, and what is left (pp. 71-75, 124, 157)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from model.ambarquenta import (
    abilities,
    budgets,
    careers,
    holdings,
    magic,
    occupations,
    options,
    origin,
    prices,
    skills,
    standing,
)
from model.ambarquenta.allocation import Demand, allocate
from model.ambarquenta.attributes import points_left
from model.ambarquenta.base import CLASSES, CONSTANTS, data, values
from model.ambarquenta.budgets import STAGES
from model.ambarquenta.skill_names import book_skill, parent_of
from model.data import listed
from model.fields import Cell, Field, Table
from model.kinds import TALLY, TEXT, Numeric
from model.numbers import rounded
from model.sheet import Sheet

# A stage and a class; the class "any" holds the picks from flaws, and "skills" those from Astute.
Pool = tuple[str, str]
RANKED = (skills.table, magic.table)
FREE_SPECIALTIES = {(row["people"], row["skill"]): row["specialties"] for row in data("racial_ranks")}


class Purchase(NamedTuple):
    cell: Cell
    stage: str
    picks: int
    classes: tuple[str, ...]
    is_skill: bool = False
    is_package: bool = False

    def demand(self) -> Demand[Pool]:
        # What youth leaves over may be spent in apprenticeship (p. 72).
        stages: tuple[str, ...] = (self.stage, "youth") if self.stage == "apprenticeship" else (self.stage,)
        if self.is_package:
            # p. 321
            stages = (*stages, "veteran")
        tiers: list[tuple[Pool, ...]] = []
        if self.is_skill and self.stage == "apprenticeship":
            tiers.append((("apprenticeship", "skills"),))
        for stage in stages:
            tiers += [tuple((stage, each) for each in self.classes), ((stage, "any"),)]
        return Demand(self.picks, tuple(tiers))


@dataclass(frozen=True)
class Ledger:
    purchases: list[Purchase]
    payments: list[Counter[Pool]]
    # Negative where more was bought than can be paid.
    left: Counter[Pool]
    paid_by: dict[tuple[Table, int], set[str]]


def from_ranks_alone(sheet: Sheet) -> bool:
    """A finished character, typed in without a purchase history."""
    return any(sheet.column(skills.table["ranks"]))


def is_counted(sheet: Sheet) -> bool:
    bought = (any(sheet.column(table[source])) for table in RANKED for source in ("hobby", "youth", "apprenticeship"))
    return not from_ranks_alone(sheet) or any(bought)


def allowed(pinned: str, classes: tuple[str, ...]) -> tuple[str, ...]:
    return (pinned,) if pinned in classes else classes


def specialty_prices(sheet: Sheet, row: int, learning: prices.Learning) -> Counter[str]:
    """One is free. Each further one costs as rank 2 in youth, and later as the rank of its number (pp. 72, 74)."""
    name, own = sheet.get(skills.name, row), set(listed(sheet.get(skills.specialties, row), ","))
    paid: set[str] = set()
    if book_skill(name).get("shares_specialties") == "yes":
        # They hold for all the sub-skills at once, so each is paid once (p. 117).
        earlier = sheet.pairs(skills.parent, skills.specialties)[:row]
        paid = {each for family, texts in earlier if family == parent_of(name) for each in listed(texts, ",")}
    count = len(own | paid) - sheet.get(skills.play_specialties, row)
    free = max(1, FREE_SPECIALTIES.get((sheet[origin.kin], name), 0), len(paid))
    in_youth = max(0, min(sheet.get(skills.youth_specialties, row), count - free))
    is_veterans = sheet.get(skills.table["veteran"], row) and not sheet.get(skills.table["by_source"], row)
    stage = "veteran" if is_veterans else "apprenticeship"
    later = learning.price_of(stage, free + in_youth, count - free - in_youth)
    return Counter({"youth": in_youth * learning.price("youth", 2), stage: later})


def rank_purchases(sheet: Sheet, table: Table) -> Iterator[Purchase]:
    for row, bought in enumerate(sheet.pairs(*(table[stage] for stage in STAGES))):
        several = (
            table is skills.table and "," in sheet.get(skills.specialties, row) and not sheet.get(table["ranks"], row)
        )
        if any(bought) or several:
            learning = prices.learning(sheet, table, row)
            classes = allowed(sheet.get(table["pinned"], row), learning.classes)
            more = specialty_prices(sheet, row, learning) if several else Counter()
            for stage, ranks in zip(STAGES, bought, strict=True):
                if ranks or more[stage]:
                    picks = learning.price_of(stage, prices.held_before(sheet, table, row, stage), ranks) + more[stage]
                    yield Purchase(Cell(table[stage], row), stage, picks, classes, is_skill=True)


def ability_classes(name: str) -> tuple[str, ...]:
    """General picks buy any ability (p. 124)."""
    pick_class = holdings.book.entries.get(name.lower(), {}).get("pick_class", "any")
    return CLASSES if pick_class == "any" else (pick_class, "general")


def ability_purchases(sheet: Sheet) -> Iterator[Purchase]:
    columns = (holdings.name, abilities.kind, holdings.stage, holdings.pinned, abilities.price, abilities.picks)
    for row, (name, kind, stage, pinned, price, picks) in enumerate(sheet.pairs(*columns)):
        if kind != "flaw" and picks:
            if kind == "talent" and not (stage and holdings.book_entry(sheet, row).get("as_edge")):
                stage = "youth"
            stage = stage or "apprenticeship"
            cell = Cell(abilities.picks, row)
            yield Purchase(cell, stage, min(price, picks), allowed(pinned, ability_classes(name)))
            if picks > price:
                # The surcharge for a second of a category may come from any class (p. 127).
                yield Purchase(cell, stage, picks - price, allowed(pinned, CLASSES))


def flaw_yields(sheet: Sheet) -> Counter[str]:
    """Picks from flaws by stage. Past the limit they may count half, and then a quarter (p. 157)."""
    flaws = [
        (picks, "youth" if stage in ("", "youth") else "apprenticeship")
        for picks, stage in sheet.pairs(abilities.gained, holdings.stage)
    ]
    gained: Counter[str] = Counter()
    for picks, stage in sorted([*flaws, (sheet[abilities.low_rank_picks], "youth")]):
        if sheet[options.flaws_beyond_limit] and gained.total() > sheet[abilities.flaw_limit]:
            picks = rounded(Fraction(picks, 2 if gained.total() < CONSTANTS["Flaws count half until"] else 4))
        gained[stage] += picks
    return gained


def supply(sheet: Sheet) -> Counter[Pool]:
    pools = Counter({pool: sheet[field] for pool, field in budgets.picks.items()})
    pools.update({(stage, "any"): picks for stage, picks in flaw_yields(sheet).items()})
    pools["apprenticeship", "skills"] = sheet[budgets.skill_picks]
    if sheet[options.keep_half_grace]:
        unused = sheet[origin.grace_picks] - max(sheet[standing.rank], 0) * CONSTANTS["Picks for a step of Social Rank"]
        pools["youth", "any"] += rounded(Fraction(max(unused, 0), 2))
    return pools


def count(sheet: Sheet) -> Ledger:
    as_veteran = sheet[abilities.veteran_rank_picks]
    purchases = [
        Purchase(Cell(origin.social_rank), "youth", sheet[abilities.rank_picks] - as_veteran, CLASSES),
        Purchase(Cell(origin.social_rank), "veteran", as_veteran, CLASSES),
        *ability_purchases(sheet),
        *(purchase for table in RANKED for purchase in rank_purchases(sheet, table)),
        *(
            Purchase(
                Cell(occupations.table["name"], row), "apprenticeship", picks, CLASSES, is_skill=True, is_package=True
            )
            for row, picks in enumerate(sheet.column(careers.picks))
        ),
    ]
    left = supply(sheet)
    payments = allocate(left, [purchase.demand() for purchase in purchases])
    paid_by: dict[tuple[Table, int], set[str]] = {}
    for purchase, paid in zip(purchases, payments, strict=True):
        left.subtract(paid)
        left[purchase.stage, purchase.classes[0]] -= purchase.picks - paid.total()
        paid_by.setdefault((purchase.cell.field.table, purchase.cell.row), set()).update(name for _, name in paid)
    return Ledger(purchases, payments, left, paid_by)


def picks_left(pools: list[Pool], sheet: Sheet, row: int) -> int | str:
    return sum(sheet.once(count).left[pool] for pool in pools) if is_counted(sheet) else ""


def ranks_left(source: str, budget: Field, sheet: Sheet, row: int) -> int | str:
    return sheet[budget] - sum(sum(sheet.column(table[source])) for table in RANKED) if is_counted(sheet) else ""


def payers(table: Table, sheet: Sheet, row: int) -> str:
    names = {"any": "flaws", "skills": "Astute"}
    return ", ".join(sorted(names.get(name, name) for name in sheet.once(count).paid_by.get((table, row), ())))


def cap_beside(sheet: Sheet, row: int) -> int | str:
    cap = prices.youth_cap(sheet, sheet.get(skills.name, row))
    return "" if cap is None else cap


SHORT_STAGES = {"youth": "youth", "apprenticeship": "appr.", "veteran": "vet."}
LEFT = Numeric(optional=True)
left = {
    (stage, name): values.worked(
        f"{stage}_left_{name}", f"{stage.capitalize()} picks left, {name}",
        partial(picks_left, [(stage, name), *([(stage, "skills")] if name == "any" else [])]), LEFT, page=71,
    )
    for stage in STAGES
    for name in (*CLASSES, "any")
}  # fmt: skip
flaw_yield = values.worked(
    "flaw_yield",
    "Of those, counted",
    lambda sheet, row: flaw_yields(sheet).total(),
    TALLY,
    page=157,
    help="With the optional rule, flaws past the limit count half, and then a quarter.",
)
hobby_left = values.worked(
    "hobby_left", "Hobby ranks left", partial(ranks_left, "hobby", budgets.hobby_ranks), LEFT, page=36
)
skilled_left = values.worked(
    "skilled_left", "Skilled ranks left", partial(ranks_left, "skilled", budgets.skilled_ranks), LEFT, page=47
)
skills.table.worked(
    "youth_cap", "Youth cap", cap_beside, LEFT, page=72, help="The most ranks from hobbies and youth together."
)
for owner in (*RANKED, holdings.table):
    owner.worked("paid_by", "Paid from", partial(payers, owner), TEXT, page=71)
for owner in RANKED:
    for stage in STAGES:
        owner.worked(
            f"next_{stage}", f"Next, {SHORT_STAGES[stage]}", partial(prices.next_price, table=owner, stage=stage),
            TALLY, page=72, help=f"The picks that one more rank costs in {stage}.",
        )  # fmt: skip


def budget(sheet: Sheet) -> str:
    if not is_counted(sheet):
        return "Entered from ranks; picks are not counted"
    stages = STAGES if any(sheet[budgets.picks["veteran", each]] for each in CLASSES) else STAGES[:2]
    parts = [f"Points {sheet.text(points_left)}"]
    for stage in stages:
        classes = " / ".join(sheet.text(left[stage, each]) for each in CLASSES)
        parts.append(
            f"{stage.capitalize()} {classes}" + (f" + {spare}" if (spare := sheet[left[stage, "any"]]) else "")
        )
    return "Left:  " + "  ·  ".join([*parts, f"Hobby {sheet.text(hobby_left)}"])
