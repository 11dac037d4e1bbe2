"""The pick ledger: what was bought at each stage, which class paid, and what is left (pp. 71-75, 124, 157)."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from model.engine.fields import Cell, Field, Table
from model.engine.numbers import figure, rounded
from model.engine.rules_data import split_list
from model.engine.sheet import Sheet
from model.engine.value_types import TALLY, TEXT, Numeric
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character import ability_levels, magic, origin, skills, standing
from model.games.ambarquenta.character.attributes import points_left
from model.games.ambarquenta.character.skill_names import book_skill, parent_of
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.creation import ability_prices, budgets, careers, occupations, paper, rank_prices
from model.games.ambarquenta.creation.allocation import Demand, allocate
from model.games.ambarquenta.creation.budgets import STAGES
from model.games.ambarquenta.rulebook import CLASSES, data, values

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
            tiers += [tuple((stage, pick_class) for pick_class in self.classes), ((stage, "any"),)]
        return Demand(self.picks, tuple(tiers))

    def pools(self) -> tuple[Pool, ...]:
        """All that may pay for it."""
        return sum(self.demand().tiers, ())

    def is_affordable(self, left: Mapping[Pool, int]) -> bool:
        return self.picks <= sum(max(left[pool], 0) for pool in self.pools())


@dataclass(frozen=True)
class Ledger:
    purchases: list[Purchase]
    payments: list[Counter[Pool]]
    # Negative where more was bought than can be paid.
    left: Counter[Pool]
    paid_by: dict[tuple[Table, int], set[str]]


def from_ranks_alone(sheet: Sheet) -> bool:
    """A finished character, typed in without a purchase history."""
    return bool(sheet[paper.is_copied]) or any(sheet.column(skills.table["ranks"]))


def is_counted(sheet: Sheet) -> bool:
    bought = (any(sheet.column(table[source])) for table in RANKED for source in skills.BOUGHT)
    return not sheet[paper.is_copied] and (not from_ranks_alone(sheet) or any(bought))


def allowed(pinned: str, classes: tuple[str, ...]) -> tuple[str, ...]:
    return (pinned,) if pinned in classes else classes


def specialty_prices(sheet: Sheet, row: int, learning: rank_prices.Learning) -> Counter[str]:
    """One is free. Each further one costs as rank 2 in youth, and later as the rank of its number (pp. 72, 74)."""
    name = sheet.get(skills.name, row)
    own = set(split_list(sheet.get(skills.specialties, row), ","))
    paid: set[str] = set()
    if book_skill(name).get("shares_specialties") == "yes":
        # They hold for all the sub-skills at once, so each is paid once (p. 117).
        earlier = sheet.rows_of(skills.parent, skills.specialties)[:row]
        paid = {
            specialty for family, texts in earlier if family == parent_of(name) for specialty in split_list(texts, ",")
        }
    count = len(own | paid) - sheet.get(skills.play_specialties, row)
    free = max(1, FREE_SPECIALTIES.get((sheet[origin.kin], name), 0), len(paid))
    in_youth = max(0, min(sheet.get(skills.youth_specialties, row), count - free))
    is_veterans = sheet.get(skills.table["veteran"], row) and not sheet.get(skills.table["by_source"], row)
    stage = "veteran" if is_veterans else "apprenticeship"
    later = learning.price_of(stage, free + in_youth, count - free - in_youth)
    return Counter({"youth": in_youth * learning.price("youth", 2), stage: later})


def rank_purchases(sheet: Sheet, table: Table) -> Iterator[Purchase]:
    for row, bought in enumerate(sheet.rows_of(*(table[stage] for stage in STAGES))):
        several = (
            table is skills.table and "," in sheet.get(skills.specialties, row) and not sheet.get(table["ranks"], row)
        )
        if any(bought) or several:
            learning = rank_prices.learning(sheet, table, row)
            classes = allowed(sheet.get(table["pinned"], row), learning.classes)
            more = specialty_prices(sheet, row, learning) if several else Counter()
            for stage, ranks in zip(STAGES, bought, strict=True):
                if ranks or more[stage]:
                    picks = (
                        learning.price_of(stage, rank_prices.held_before(sheet, table, row, stage), ranks) + more[stage]
                    )
                    yield Purchase(Cell(table[stage], row), stage, picks, classes, is_skill=True)


def ability_classes(name: str) -> tuple[str, ...]:
    """General picks buy any ability (p. 124)."""
    pick_class = ability_levels.book.entries.get(name.lower(), {}).get("pick_class", "any")
    return CLASSES if pick_class == "any" else (pick_class, "general")


def ability_purchases(sheet: Sheet) -> Iterator[Purchase]:
    columns = (
        ability_levels.name,
        ability_prices.kind,
        ability_levels.stage,
        ability_levels.pinned,
        ability_prices.price,
        ability_prices.picks,
    )
    for row, (name, kind, stage, pinned, price, picks) in enumerate(sheet.rows_of(*columns)):
        if kind != "flaw" and picks:
            if kind == "talent" and not (stage and ability_levels.book_entry(sheet, row).get("as_edge")):
                stage = "youth"
            stage = stage or "apprenticeship"
            cell = Cell(ability_prices.picks, row)
            yield Purchase(cell, stage, min(price, picks), allowed(pinned, ability_classes(name)))
            if picks > price:
                # The surcharge for a second of a category may come from any class (p. 127).
                yield Purchase(cell, stage, picks - price, allowed(pinned, CLASSES))


def flaw_yields(sheet: Sheet) -> Counter[str]:
    """Picks from flaws by stage. Past the limit they may count half, and then a quarter (p. 157)."""
    flaws = [
        (picks, "youth" if stage in ("", "youth") else "apprenticeship")
        for picks, stage in sheet.rows_of(ability_prices.gained, ability_levels.stage)
    ]
    flaws += sheet.rows_of(ability_prices.former_flaws["picks"], ability_prices.former_flaws["stage"])
    gained: Counter[str] = Counter()
    for picks, stage in sorted([*flaws, (sheet[ability_prices.low_rank_picks], "youth")]):
        if sheet[optional_rules.flaws_beyond_limit] and gained.total() > sheet[ability_prices.flaw_limit]:
            picks = rounded(Fraction(picks, 2 if gained.total() < CONSTANTS.flaws_count_half_until else 4))
        gained[stage] += picks
    return gained


def supply(sheet: Sheet) -> Counter[Pool]:
    pools = Counter({pool: sheet[field] for pool, field in budgets.picks.items()})
    pools.update({(stage, "any"): picks for stage, picks in flaw_yields(sheet).items()})
    pools["apprenticeship", "skills"] = sheet[budgets.skill_picks]
    if sheet[optional_rules.keep_half_grace]:
        unused = sheet[origin.grace_picks] - max(sheet[standing.rank], 0) * CONSTANTS.picks_for_a_step_of_social_rank
        pools["youth", "any"] += rounded(Fraction(max(unused, 0), 2))
    return pools


def count(sheet: Sheet) -> Ledger:
    as_veteran = sheet[ability_prices.veteran_rank_picks]
    purchases = [
        Purchase(Cell(origin.social_rank), "youth", sheet[ability_prices.rank_picks] - as_veteran, CLASSES),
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


def can_add(sheet: Sheet, purchase: Purchase) -> bool:
    """Whether one more purchase can be paid, if need be by paying the others from other classes."""
    counted = sheet.cached(count)
    if purchase.is_affordable(counted.left):
        return True
    if purchase.picks > sum(max(picks, 0) for picks in counted.left.values()):
        return False
    paid = allocate(supply(sheet), [own.demand() for own in (*counted.purchases, purchase)])
    return sum(map(Counter.total, paid)) == sum(map(Counter.total, counted.payments)) + purchase.picks


def picks_left(pools: list[Pool], sheet: Sheet, row: int) -> int | str:
    return sum(sheet.cached(count).left[pool] for pool in pools) if is_counted(sheet) else ""


def ranks_left(source: str, budget: Field, sheet: Sheet, row: int) -> int | str:
    return sheet[budget] - sum(sum(sheet.column(table[source])) for table in RANKED) if is_counted(sheet) else ""


def payers(table: Table, sheet: Sheet, row: int) -> str:
    names = {"any": "flaws", "skills": "Astute"}
    return ", ".join(sorted(names.get(name, name) for name in sheet.cached(count).paid_by.get((table, row), ())))


def cap_beside(sheet: Sheet, row: int) -> int | str:
    cap = rank_prices.youth_cap(sheet, sheet.get(skills.name, row))
    return "" if cap is None else cap


SHORT_STAGES = {"youth": "youth", "apprenticeship": "appr.", "veteran": "vet."}
LEFT = Numeric(optional=True)
left = {
    (stage, name): values.computed(
        f"{stage}_left_{name}",
        f"{stage.capitalize()} picks left, {name}",
        partial(picks_left, [(stage, name), *([(stage, "skills")] if name == "any" else [])]),
        LEFT,
        page=71,
    )
    for stage in STAGES
    for name in (*CLASSES, "any")
}
flaw_yield = values.computed(
    "flaw_yield",
    "Of those, counted",
    lambda sheet, row: flaw_yields(sheet).total(),
    TALLY,
    page=157,
    help="With the optional rule, flaws past the limit count half, and then a quarter.",
)
hobby_left = values.computed(
    "hobby_left", "Hobby ranks left", partial(ranks_left, "hobby", budgets.hobby_ranks), LEFT, page=36
)
skilled_left = values.computed(
    "skilled_left", "Skilled ranks left", partial(ranks_left, "skilled", budgets.skilled_ranks), LEFT, page=47
)
skills.table.computed(
    "youth_cap", "Youth cap", cap_beside, LEFT, page=72, help="The most ranks from hobbies and youth together."
)
for owner in (*RANKED, ability_levels.table):
    owner.computed("paid_by", "Paid from", partial(payers, owner), TEXT, page=71)
for owner in RANKED:
    for stage in STAGES:
        owner.computed(
            f"next_{stage}",
            f"Next, {SHORT_STAGES[stage]}",
            partial(rank_prices.next_price, table=owner, stage=stage),
            TALLY,
            page=72,
            help=f"The picks that one more rank costs in {stage}.",
        )


def budget(sheet: Sheet) -> str:
    if not is_counted(sheet):
        return "Entered from ranks; picks are not counted"
    picks = sheet.cached(count).left.total()
    parts = ((sheet[points_left], "attribute point"), (picks, "pick"), (sheet[hobby_left], "free rank"))
    left_over = ", ".join(
        f"{figure(amount)} {what}{'' if abs(amount) == 1 else 's'}" for amount, what in parts if amount
    )
    return f"Left to spend: {left_over}" if left_over else "Everything is spent"
