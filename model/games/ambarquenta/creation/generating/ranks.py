"""Spends the free ranks and the picks of each stage on skills and Arts."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from model.engine.fields import Cell, Table
from model.engine.rules_data import split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import named, optional_rules
from model.games.ambarquenta.character import attributes, magic, origin, skills
from model.games.ambarquenta.character.conditional_effects import is_forbidden
from model.games.ambarquenta.character.skill_names import SKILL_NAMES, book_skill, parent_of
from model.games.ambarquenta.checks.picks import FEW_PICKS
from model.games.ambarquenta.checks.skills import REQUISITES, youth_excess
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.creation import budgets, ledger, rank_prices, requisites
from model.games.ambarquenta.creation.allocation import pay_from_richest
from model.games.ambarquenta.creation.generating.customs import is_shunned
from model.games.ambarquenta.creation.generating.draft import Draft
from model.games.ambarquenta.creation.generating.interests import (
    DWARVEN_CRAFTS,
    EVERYDAY,
    PASTIMES,
    WESTRON,
    native_tongues,
    sub_skills,
)
from model.games.ambarquenta.creation.requisite_figures import RequisiteContext
from model.games.ambarquenta.equipment import armour

# In the order of life. A rank from one source makes those from the later ones dearer.
SOURCES = ("hobby", "youth", "skilled", "apprenticeship", "veteran")
# The most ranks that are given unasked: before play, to an ordinary NPC, and to a veteran.
DEEPEST, DEEPEST_FOR_AN_NPC, DEEPEST_FOR_A_VETERAN = 12, 7, 20
DEEPEST_FOR_A_HOBBY = 10
MOTHER_TONGUE_RANKS, SECOND_TONGUE_RANKS, PASTIME_RANKS = 8, 5, 3
# Of the native tongues, so many come before any pastime.
MOST_TONGUES = 3
# A skill of less interest is not begun after youth.
WORTH_BEGINNING = 0.35
# The skills of last resort. None needs a story to explain it.
SPARE = [
    name
    for name in SKILL_NAMES
    if book_skill(name)["kind"] == "normal"
    and book_skill(name)["category"] != "Combat"
    and book_skill(name)["usable_untrained"] == "yes"
]


@dataclass
class Study:
    """One skill, Art or spell, and the ranks that it is being given."""

    table: Table
    name: str
    learning: rank_prices.Learning
    # The ranks that it had, by source.
    had: Counter[str]
    ranks: int
    # Those below the first rank that is bought in each stage.
    held_before: Mapping[str, int]
    most: int
    room_in_youth: int
    gained: Counter[str]

    def has_room(self, source: str) -> bool:
        """Ranks that were bought later in life stay at their price."""
        later = SOURCES[SOURCES.index(source) + 1 :]
        if self.ranks >= self.most or any(self.had[other] for other in later if other != "skilled"):
            return False
        return source not in ("hobby", "youth") or self.gained.total() < self.room_in_youth

    def purchase(self, stage: str) -> ledger.Purchase:
        price = self.learning.price(stage, self.held_before[stage] + self.had[stage] + self.gained.total() + 1)
        return ledger.Purchase(Cell(self.table.first), stage, price, self.learning.classes, is_skill=True)

    def gain(self, source: str) -> None:
        self.gained[source] += 1
        self.ranks += 1


def upbringing(sheet: Sheet, interest: Mapping[str, float]) -> str:
    """Of a people's two cultures, the one that the ranks so far fit, and then the one that suits the interests."""
    rows = range(sheet.size(skills.table))
    cultures = split_list(origin.people_row(sheet)["youth_columns"])

    def misfit(culture: str) -> tuple[int, float]:
        room = sum(own * (rank_prices.youth_cap(sheet, name, culture) or 0) for name, own in interest.items())
        return sum(youth_excess(sheet, row, culture) for row in rows), -room

    return str(sheet[rank_prices.raised_as]) or min(cultures, key=misfit)


def most_ranks(sheet: Sheet, table: Table, row: int, stage: str) -> int:
    name, own = sheet.get(table.first, row), sheet.get(table["own"], row)
    most = DEEPEST_FOR_AN_NPC if sheet[attributes.method] == "NPC" else DEEPEST
    limits = [DEEPEST_FOR_A_VETERAN if stage == "veteran" else most]
    if sheet[budgets.experience_level]:
        limits.append(sheet[budgets.rank_limit])
    if table is magic.table:
        return int(min(*limits, sheet[magic.art_limit] if sheet.get(magic.is_art, row) else DEEPEST))
    is_barred = is_forbidden(sheet, f"{name} ranks;{parent_of(name)} ranks") or not sheet.get(skills.known, row)
    if is_shunned(sheet, name) and not own:
        return 0
    if is_barred or (name in REQUISITES and requisites.unmet(RequisiteContext(sheet), REQUISITES[name])):
        return 0
    if sheet[optional_rules.combat_rank_limit] and sheet.get(skills.category, row) == "Combat" and stage != "veteran":
        has_package = sheet.get(table["package"], row)
        limits.append(CONSTANTS.most_combat_ranks_with_packages if has_package else CONSTANTS.most_combat_ranks)
    if parent_of(name) == named.LANGUAGE:
        limits.append(max(MOTHER_TONGUE_RANKS, sheet[budgets.fluent_ranks]))
    if name == named.ARMOUR:
        limits.append(own + sheet[armour.ranks_worth_buying])
    if name == named.WARFARE:
        limits.append(dict(sheet.rows_of(skills.name, skills.own)).get(named.LEAD, 0))
    return int(min(limits))


class Schooling:
    """One stage's ranks, which reach the draft together at the end."""

    def __init__(self, draft: Draft, stage: str, interest: Mapping[str, float]) -> None:
        self.draft = draft
        self.stage = stage
        self.interest = interest
        sheet = draft.sheet
        natives = native_tongues(sheet)
        self.tongues = [*natives[:MOST_TONGUES], *({WESTRON} & {*natives[MOST_TONGUES:]})]
        self.homely = [sub_skills(sheet, name)[0] for name in (named.CULTURE_LORE, named.REGION_LORE)]
        self.left = sheet.cached(ledger.count).left.copy()
        self.culture = upbringing(sheet, interest)
        self.studies: dict[str, Study] = {}
        self.open([*interest, *self.tongues, *self.homely, *PASTIMES, *EVERYDAY, *DWARVEN_CRAFTS, *SPARE])

    def open(self, names: Sequence[str]) -> None:
        spells = [name for name in names if name.lower() in magic.book.entries]
        sheet = self.draft.sheet
        missing = ({"name": name} for name in spells if sheet.find(magic.name, name) is None)
        document = skills.with_rows_for(sheet, [name for name in names if name not in spells])
        self.sheet = sheet.after(document.with_added(magic.table, *missing))

    def study(self, name: str) -> Study:
        if name not in self.studies:
            sheet = self.sheet
            table = magic.table if name.lower() in magic.book.entries else skills.table
            row = sheet.find(table.first, name) or 0
            had = Counter({source: sheet.get(table[source], row) for source in (*SOURCES, "racial")})
            learning = rank_prices.learning(sheet, table, row)
            classes = ledger.allowed(sheet.get(table["pinned"], row), learning.classes)
            is_uncapped = table is magic.table or (name in self.tongues[:1] and self.is_one_of_several_tongues(name))
            cap = None if is_uncapped else rank_prices.youth_cap(sheet, name, self.culture)
            self.studies[name] = Study(
                table,
                name,
                learning._replace(classes=classes),
                had,
                sheet.get(table["own"], row),
                {self.stage: rank_prices.held_before(sheet, table, row, self.stage)},
                most_ranks(sheet, table, row, self.stage),
                DEEPEST if cap is None else cap - had["racial"] - had["hobby"] - had["youth"],
                Counter(),
            )
        return self.studies[name]

    def is_one_of_several_tongues(self, name: str) -> bool:
        return rank_prices.own_languages(self.sheet).get(name, ("", 0))[0] == "one native"

    def neediest(self, studies: Iterable[Study]) -> Study | None:
        return min(studies, key=lambda study: (study.ranks + 1) / self.interest[study.name], default=None)

    def give_hobby_ranks(self) -> None:
        sheet = self.draft.sheet
        left = sheet[ledger.hobby_left]
        foreign = [name for name, (status, _) in rank_prices.own_languages(sheet).items() if status == "foreign"]
        pastimes = self.draft.loosely(PASTIMES, len(PASTIMES) * 2)
        crafts = DWARVEN_CRAFTS if sheet[origin.race] == named.DWARF else []
        favourites = sorted(self.interest, key=lambda name: -self.interest[name])
        plan = [
            (self.tongues[:1], max(MOTHER_TONGUE_RANKS, sheet[budgets.fluent_ranks])),
            (crafts, PASTIME_RANKS),
            (self.tongues[1:], SECOND_TONGUE_RANKS),
            ([*self.homely, pastimes[0]], PASTIME_RANKS),
            *(([name], round(self.interest[name] * DEEPEST_FOR_A_HOBBY)) for name in favourites),
            ([*self.homely, *self.tongues, *pastimes[:2], *favourites], SECOND_TONGUE_RANKS),
            ([*self.homely, *self.tongues, *pastimes[:2], *EVERYDAY, *pastimes, *SPARE], DEEPEST),
        ]
        for names, depth in plan:
            for name in (name for name in names if book_skill(name).get("hobby") == "yes" and name not in foreign):
                while left > 0 and (study := self.study(name)).has_room("hobby"):
                    if study.had["hobby"] + study.gained["hobby"] >= depth:
                        break
                    study.gain("hobby")
                    left -= 1

    def give_skilled_ranks(self) -> None:
        names = [*sorted(self.interest, key=lambda name: -self.interest[name]), *EVERYDAY]
        studies = [self.study(name) for name in names if book_skill(name)]
        for _ in range(self.draft.sheet[ledger.skilled_left]):
            if study := next((study for study in studies if study.has_room("skilled")), None):
                study.gain("skilled")

    def can_buy(self, study: Study) -> bool:
        return study.has_room(self.stage) and study.purchase(self.stage).is_affordable(self.left)

    def buy(self, study: Study) -> None:
        purchase = study.purchase(self.stage)
        owed = purchase.picks
        for tier in purchase.demand().tiers:
            owed -= sum(pay_from_richest(tier, owed, self.left).values())
        study.gain(self.stage)

    def buy_for_interests(self) -> None:
        studies = [self.study(name) for name in self.interest]
        if self.stage == "youth":
            # A single rank is no skill to speak of.
            studies = [study for study in studies if study.ranks or study.room_in_youth > 1]
        else:
            studies = [study for study in studies if study.ranks or self.interest[study.name] >= WORTH_BEGINNING]
        while study := self.neediest(filter(self.can_buy, studies)):
            self.buy(study)

    def picks_left(self) -> int:
        stages = budgets.STAGES[:2] if self.stage == "apprenticeship" else (self.stage,)
        return sum(max(picks, 0) for (stage, _), picks in self.left.items() if stage in stages)

    def buy_with_the_rest(self) -> None:
        """Deepens what is begun before it begins anything, and stops when too few picks are left to matter."""
        rows = self.sheet.rows_of(skills.name, skills.own, skills.category)
        begun = [name for name, own, category in rows if own and category != "Combat" and name not in self.tongues]
        for name in (*begun, *EVERYDAY, *PASTIMES, *SPARE):
            while self.picks_left() >= FEW_PICKS and self.can_buy(self.study(name)):
                self.buy(self.study(name))

    def finish(self) -> None:
        document = self.draft.document
        for study in self.studies.values():
            if ranks := {source: study.had[source] + gained for source, gained in study.gained.items()}:
                row = document.find(study.table, study.name)
                if row is None:
                    document = document.with_added(study.table, {"name": study.name, **ranks})
                else:
                    document = document.with_row(study.table, row, ranks)
        self.draft.edit(document)


def spend_youth(draft: Draft, interest: Mapping[str, float], saves_the_rest: bool) -> None:
    """What the interests cannot take in youth may be saved for apprenticeship (p. 72)."""
    schooling = Schooling(draft, "youth", interest)
    schooling.give_hobby_ranks()
    schooling.buy_for_interests()
    if not saves_the_rest:
        schooling.buy_with_the_rest()
    schooling.finish()


def spend_later(draft: Draft, stage: str, interest: Mapping[str, float]) -> None:
    schooling = Schooling(draft, stage, interest)
    if stage == "apprenticeship":
        schooling.give_skilled_ranks()
    schooling.buy_for_interests()
    schooling.buy_with_the_rest()
    schooling.finish()
