"""Makes a complete, legal character by spending picks as a player would, with the dice as the player."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

from model.engine.document import Document
from model.engine.expression import Constant
from model.engine.fields import Cell, Field, Table
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.files.campaigns import with_campaign
from model.games.ambarquenta import named, optional_rules
from model.games.ambarquenta.character import ability_levels, attributes, origin, size, skills, standing
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.character.skill_names import SKILL_NAMES, book_skill, book_specialties, parent_of
from model.games.ambarquenta.checks.abilities import ability_checks
from model.games.ambarquenta.checks.equipment import gear_checks
from model.games.ambarquenta.checks.packages import misfit, needs_of_package, unmet_by_people
from model.games.ambarquenta.checks.skills import REQUISITES
from model.games.ambarquenta.creation import careers, ledger, occupations, rank_prices, requisites
from model.games.ambarquenta.creation.allocation import pay_from_richest
from model.games.ambarquenta.creation.requisite_conditions import SAME_LEVEL, has_own
from model.games.ambarquenta.creation.requisite_figures import RequisiteContext
from model.games.ambarquenta.equipment import armour, gear, weapons
from model.games.ambarquenta.equipment.money import after_paying, purse
from model.games.ambarquenta.play import ambar
from model.games.ambarquenta.rulebook import data, rules
from model.games.dice import Dice
from model.games.game import game_of
from model.games.questions import AnswerError

EVERYDAY = (
    named.OBSERVE,
    named.DODGE,
    named.RUN,
    named.SEARCH,
    named.CLIMB,
    named.JUMP,
    named.HIDE,
    named.SNEAK,
    named.FIRST_AID,
    named.DEBATE,
    named.SING,
)
HOBBIES = ("Artistic", "Craft", "Lore", "Outdoor")
KIT = ("Clothes, travelling", "Backpack", "Blanket", "Waterskin", "Flint and steel")
OTHER_SUB_SKILLS = ("Local", "Neighbouring", "Foreign", "Distant")
MOST_RANKS = 6


def wants_more_rank(needs: Iterable[requisites.Need]) -> bool:
    return any(need.bounds_social_rank(">=") for need in needs)


class CharacterMaker:
    def __init__(self, document: Document, random: Random) -> None:
        self.random = random
        self.sheet = Sheet(game_of(document).start(with_campaign(Document(document.rules), document)))

    def edit(self, document: Document) -> None:
        self.sheet = game_of(self.sheet).edited(self.sheet, document)

    def set(self, values: dict[Field, object]) -> None:
        self.edit(self.sheet.document.with_values(values))

    def add(self, table: Table, *rows: Row) -> None:
        self.edit(self.sheet.document.with_added(table, *rows))

    def roll(self, notation: str) -> int:
        return Dice.of(notation).total(self.random) if notation else 0

    def shuffled(self, items: Sequence[str]) -> list[str]:
        return self.random.sample(list(items), len(items))

    def origin(self, people: str, packages: Sequence[Row], npc: bool) -> None:
        entry = origin.book.entries[people.lower()]
        rank = max(min(entry["least_rank"], 3), 0)
        names = next(row for row in data("names") if row["name"] in (entry["group"], entry["race"]))
        self.set(
            {
                origin.people: people,
                origin.social_rank: rank,
                attributes.method: "NPC" if npc else "bought",
                origin.sex: "male" if entry["race"] == named.DWARF else self.random.choice(["male", "female"]),
                origin.grace: self.random.randint(8, 12),
                optional_rules.use_occupations: bool(packages) or self.sheet[optional_rules.use_occupations],
            }
        )
        self.set(
            {
                rules.name: self.random.choice(split_list(names["starts"]))
                + self.random.choice(split_list(names[self.sheet[origin.sex]]))
            }
        )

    def attributes(self) -> None:
        """A random walk that ends when the points are spent to the last."""
        scores = dict.fromkeys(PRIMARY, 10)
        budget = self.sheet[attributes.points]
        costs = {score: self.sheet.evaluate(attributes.cost_of(Constant(score))) for score in range(8, 19)}
        favourites = [*PRIMARY, *self.random.sample(list(PRIMARY), 3) * 2]
        while (spent := sum(costs[score] for score in scores.values())) != budget:
            name = self.random.choice(favourites if spent < budget else list(PRIMARY))
            scores[name] = min(max(scores[name] + (1 if spent < budget else -1), 8), 18)
        self.set({PRIMARY[name].basic: score for name, score in scores.items()})
        self.set({attribute.limit_roll: self.roll("2d10") for attribute in PRIMARY.values()})
        # Rolls near the middle keep clear of the limits that an extreme build sets.
        self.set({size.height_roll: self.roll("2d4+7"), size.weight_roll: self.roll("2d3+9")})

    def occupation(self, packages: Sequence[Row]) -> None:
        self.add(occupations.table, *packages)
        for package in packages:
            self.meet_requisites(occupations.levels_taken(package["name"], package["level"])[-1])
        document = self.sheet.document
        for row, choice in enumerate(document.rows(occupations.choices)):
            slot = occupations.slot_of(document, choice)
            if slot and slot.is_open and (fitting := self.fitting_skills(document, slot)):
                document = document.with_row(occupations.choices, row, {"skill": self.random.choice(fitting)})
        self.edit(document)

    def meet_requisites(self, package: Row) -> None:
        """Takes the edges that a package asks for, and rises to the Social Rank that it or they need."""
        for (edge,) in requisites.arguments_of("own", package["requisites"]):
            if not has_own(RequisiteContext(self.sheet), edge):
                self.add(ability_levels.table, {"name": edge})
            of_edge = ability_levels.book.entries[edge.lower()]["requisites"]
            while wants_more_rank(requisites.needs(RequisiteContext(self.sheet), of_edge)):
                self.set({origin.social_rank: self.sheet[origin.social_rank] + 1})
        while wants_more_rank(needs_of_package(self.sheet, package)):
            self.set({origin.social_rank: self.sheet[origin.social_rank] + 1})

    def fitting_skills(self, document: Document, slot: occupations.Slot) -> list[str]:
        """The people's own sub-skills if one is free, or else the book's, or else made-up ones."""
        taken = {choice.get("skill") for choice in document.rows(occupations.choices)}
        own = [name for name in self.skill_names() if parent_of(name) == slot.name]
        of_book = [name for name in SKILL_NAMES if parent_of(name) == slot.name and name not in REQUISITES]
        for names in (own, of_book, [f"{slot.name}: {place}" for place in OTHER_SUB_SKILLS]):
            if fitting := [name for name in names if ":" in name and name not in taken and not misfit(slot, name)]:
                return fitting
        return []

    def skill_names(self) -> list[str]:
        people = origin.people_row(self.sheet)
        own = [
            f"Culture Lore: {people['group']}",
            "Region Lore: Homeland",
            f"History: {people['group']}",
            "Etiquette: Homeland",
        ]
        languages = list(rank_prices.languages_of(people["name"])) or [named.LANGUAGE_ORKISH, "Language: Westron"]
        others = [
            name
            for name in SKILL_NAMES
            if parent_of(name) != named.LANGUAGE and (":" in name or book_skill(name)["kind"] == "normal")
        ]
        barred = (
            named.ARMOUR,
            named.WARFARE,
            named.CLEANSING_MEDITATION,
            *REQUISITES,
            "Throw: Spells",
            "Services: Prostitute",
        )
        return [
            *languages,
            *own,
            "Beastmaster: Dogs",
            *(name for name in others if name not in barred and name not in languages),
        ]

    def abilities(self, npc: bool) -> None:
        plain = [
            row
            for row in data("abilities")
            if not row["choice"] and "[" not in row["requisites"] and 0 < row["picks"] <= 20
        ]
        # Abilities that change size, age or the price of ranks would unsettle what is already chosen.
        unsettling = {
            row["source"]
            for row in data("effects")
            if row["target"] in ("Height", "Weight", "Age category")
            or "rank" in row["target"]
            or row["operation"] == "forbid"
        }
        for kind in ("flaw",) if npc else ("flaw", "talent", "edge", "flaw"):
            for name in self.shuffled(
                [row["name"] for row in plain if row["type"] == kind and row["name"] not in unsettling]
            ):
                before = self.sheet
                if name not in ability_levels.levels_held(before) and not requisites.unmet_for_ability(
                    RequisiteContext(before), name
                ):
                    self.add(ability_levels.table, {"name": name})
                    if not any(ability_checks(self.sheet)) and min(self.sheet.cached(ledger.count).left.values()) >= 0:
                        break
                    self.sheet = before

    def arms(self) -> Iterator[str]:
        """Takes up a melee and a ranged weapon of the people's own that suit the character; gives their skills."""
        for kinds in (("melee",), ("bow",)):
            uses = [
                use for use in data("weapons") if use["kind"] in kinds and use["price"] >= 0 and use["use"] != "mounted"
            ]
            self.random.shuffle(uses)
            uses.sort(key=lambda use: -(rank_prices.youth_cap(self.sheet, use["skill"]) or 0))
            for use in uses:
                before = self.sheet
                self.add(
                    weapons.table,
                    {"name": use["name"], "use": use["use"], "ammunition": 20 if use["kind"] == "bow" else 0},
                )
                if not any(gear_checks(self.sheet)):
                    if self.sheet.find(skills.name, use["skill"]) is None:
                        self.add(skills.table, {"name": use["skill"]})
                    row = self.sheet.find(skills.name, use["skill"]) or 0
                    self.edit(self.sheet.document.with_row(skills.table, row, {"specialties": use["name"]}))
                    yield use["skill"]
                    break
                self.sheet = before

    def ranks(self, main: Sequence[str]) -> None:
        names = self.skill_names()
        languages = rank_prices.own_languages(self.sheet)
        foreign = [name for name, (status, _) in languages.items() if status == "foreign"]
        natives = [name for name in names if parent_of(name) == named.LANGUAGE and name not in foreign][:2]
        crafts = [name for name in names if book_skill(name)["category"] == "Craft"]
        pastimes = self.shuffled(
            [name for name in names if book_skill(name)["category"] in HOBBIES and name not in natives]
        )
        rest = self.shuffled([name for name in names if name not in (*main, *EVERYDAY)])
        self.add(skills.table, *({"name": name} for name in names if self.sheet.find(skills.name, name) is None))
        rows = {row["name"]: dict(row) for row in self.sheet.document.rows(skills.table)}
        wanted = dict.fromkeys([*natives, *self.shuffled(crafts)[:4], *pastimes])
        hobby = self.sheet[ledger.hobby_left]
        for name in (name for name in wanted if name not in foreign and book_skill(name)["hobby"] == "yes"):
            rows[name]["hobby"] = taken = min(hobby, 8 if name in natives else 4, self.room_in_youth(name))
            hobby -= taken
        rows[main[0]]["skilled"] = self.sheet[ledger.skilled_left]
        self.edit(self.sheet.document.with_rows(skills.table, rows.values()))
        # What abilities and packages have left. Each rank is then paid from the richest class.
        left = self.sheet.cached(ledger.count).left.copy()
        for stage in ("youth", "apprenticeship"):
            core = [*main, *EVERYDAY, *rest[:5]]
            for name in [*main, *main, *core * 3, *rest[5:] * 2, *core * 3]:
                self.buy_rank(rows[name], stage, left)
        for row in rows.values():
            known = book_specialties(row["name"])
            row.setdefault("specialties", self.random.choice(known) if known else "")
        granted = {name for name, own in self.sheet.rows_of(skills.name, skills.own) if own}
        kept = [row for name, row in rows.items() if name in granted or any(map(row.get, ("youth", "apprenticeship")))]
        order = list(dict.fromkeys(row["name"] for row in data("skills")))
        kept.sort(key=lambda row: order.index(parent_of(row["name"])))
        self.edit(self.sheet.document.with_rows(skills.table, ()).with_added(skills.table, *kept))

    def room_in_youth(self, name: str) -> int:
        """Of two cultures of one people, the first is taken."""
        culture = self.sheet[rank_prices.raised_as] or split_list(origin.people_row(self.sheet)["youth_columns"])[0]
        cap = rank_prices.youth_cap(self.sheet, name, culture)
        racial = self.sheet.get(skills.table["racial"], self.sheet.find(skills.name, name) or 0)
        return 99 if cap is None else int(max(cap - racial, 0))

    def give_wordsmith_bonus(self) -> None:
        row = self.sheet.find(skills.name, named.PERSUADE)
        if row is None and (earned := skills.wordsmith_points(self.sheet)):
            self.add(skills.table, {"name": named.PERSUADE, "from_wordsmith": min(earned, 3)})
        elif row is not None:
            self.edit(
                self.sheet.document.with_cell(
                    Cell(skills.from_wordsmith, row), min(skills.wordsmith_points(self.sheet), 3)
                )
            )

    def buy_rank(self, row: dict[str, Any], stage: str, left: dict[ledger.Pool, int]) -> None:
        """Adds one rank to `row`, which is not yet in the document, if there is room for it and picks to pay."""
        number = self.sheet.find(skills.name, row["name"]) or 0
        ranks = Counter({key: row.get(key, 0) for key in ("hobby", "youth", "skilled", "apprenticeship")})
        ranks.update({key: self.sheet.get(skills.table[key], number) for key in ("racial", "package")})
        if ranks.total() >= MOST_RANKS:
            return
        if stage == "youth" and ranks["hobby"] + ranks["youth"] >= self.room_in_youth(row["name"]):
            return
        held = sum(ranks[source] for source in (*rank_prices.SOURCES_BEFORE[stage], stage))
        learning = rank_prices.learning(self.sheet, skills.table, number)
        price = learning.price(stage, held + 1)
        purchase = ledger.Purchase(Cell(skills.name), stage, price, learning.classes, is_skill=True)
        if purchase.is_affordable(left):
            row[stage] = ranks[stage] + 1
            pay_from_richest(purchase.pools(), price, left)

    def outfit(self, npc: bool) -> None:
        people = origin.people_row(self.sheet)
        if people["race"] != named.TROLL:
            pieces = (
                ["Lossoth Furs"] if origin.is_barred(self.sheet, "armour") else ["Leather Jerkin", "Leather Calf Boots"]
            )
            self.add(armour.table, *({"name": name} for name in pieces))
            self.add(gear.table, {"name": KIT[0], "place": "worn"}, *({"name": name} for name in KIT[1:]))
        # An ordinary NPC has no Ambar (p. 197).
        self.set(
            {
                ambar.ambar_roll: 0 if npc else self.roll(people["ambar_dice"]),
                standing.wealth_roll: self.roll(people["wealth_dice"]),
            }
        )
        # Half of the starting wealth is taken to have gone on the outfit.
        self.set({**after_paying(dict.fromkeys(purse, 0), -(self.sheet[standing.starting_wealth] // 2))})
        self.set({origin.age: max(self.sheet[origin.age], self.sheet[careers.minimum_age])})


def packages_for(occupation: str, army: str, npc: bool) -> list[Row]:
    """The package, after any other that it rests on."""
    if not occupation:
        return []
    levels = occupations.PACKAGES[occupation]
    own = {"name": occupation, "level": levels[0 if npc else min(1, len(levels) - 1)]["level"]}
    needs = levels[0]["requisites"]
    if packages := requisites.arguments_of("package", needs):
        names, level = packages[0]
        return [{"name": names.split("|")[0], "level": level}, own]
    if units := requisites.arguments_of("unit", needs):
        wanted, level = units[0]
        unit = next(row for row in data("occupations") if row["army"] == (army if wanted == "any" else wanted))
        return [{"name": unit["name"], "level": own["level"] if level == SAME_LEVEL else level}, own]
    knights = [row["name"] for row in data("occupations") if row["army"] == army and row["level"] == "Knight"]
    if knights and requisites.arguments_of("knight", needs):
        # A knight's training leaves picks for no more than the first level of another.
        return [*packages_for(knights[0], army, npc), {**own, "level": levels[0]["level"]}]
    return [own]


def generate(campaign: Document, people: str, occupation: str, npc: bool, random: Random) -> Document:
    """Keeps the options and home-made entries of `campaign`, and nothing else of it."""
    packages = packages_for(occupation, origin.book.entries[people.lower()]["army"], npc)
    maker = CharacterMaker(campaign, random)
    maker.origin(people, packages, npc)
    for package in packages:
        if missing := unmet_by_people(maker.sheet, occupations.PACKAGES[package["name"]][0]):
            raise AnswerError("occupation", f"{people} cannot take {package['name']}: it needs {missing[0]}.")
    maker.attributes()
    if named.NOLDORIN_LORE in ability_levels.levels_held(maker.sheet):
        maker.add(
            ability_levels.table,
            {"name": named.NOLDORIN_LORE, "choice": random.choice([named.GOLDSMITH, named.STONECRAFT, named.RECKON])},
        )
    maker.occupation(packages)
    maker.abilities(npc)
    maker.ranks([*maker.arms(), "Unarmed Combat: Brawling"])
    maker.give_wordsmith_bonus()
    maker.outfit(npc)
    return maker.sheet.document
