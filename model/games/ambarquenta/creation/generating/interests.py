"""Which skills a character cares for, and how much."""

from model.engine.rules_data import check_name
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import origin, skills
from model.games.ambarquenta.character.skill_names import SKILL_NAMES, book_skill, parent_of
from model.games.ambarquenta.checks.skills import REQUISITES
from model.games.ambarquenta.creation import budgets, rank_prices
from model.games.ambarquenta.creation.concepts import is_tongue
from model.games.ambarquenta.creation.generating.arms import KINDS, WEAPON_SKILLS, Armoury, owned_uses
from model.games.ambarquenta.creation.generating.customs import customs_of, is_shunned
from model.games.ambarquenta.creation.generating.draft import Draft
from model.games.ambarquenta.equipment import weapons

SURVIVAL = named.skill("Survival")
# The column of customs.csv that names a people's own sub-skill.
OWN_SUB_SKILLS = {
    named.CULTURE_LORE: "folk",
    named.HISTORY: "folk",
    named.ETIQUETTE: "folk",
    named.REGION_LORE: "homeland",
    SURVIVAL: "terrain",
    named.skill("Beastmaster"): "beasts",
}
USUAL_SUB_SKILLS = [
    "Signal: Hand-signals",
    "Nature Lore: Wild Beasts",
    "Musician: String Instruments",
    "Alchemy: Potions",
    "Arcane Lore: Spellcraft: Sorcery",
    "Beastmaster: Hawks",
]
PASTIMES = ["Sing", "Games", "Cook: Food", "Dance", "Fish", "Wordsmith", "Musician: Wind Instruments", "Woodcraft"]
# What anyone has a use for, once the concept's own skills can take no more.
EVERYDAY = ["Observe", "Run", "Search", "Jump", "Hide", "Climb", "First Aid", "Sneak", "Debate", "Swim", "Inquire"]
DWARVEN_CRAFTS = [named.STONECRAFT, "Blacksmith"]
for listed in (*USUAL_SUB_SKILLS, *PASTIMES, *EVERYDAY, *DWARVEN_CRAFTS):
    check_name(parent_of(listed), named.SKILL_NAMES, "skill")
WESTRON = check_name("Language: Westron", SKILL_NAMES, "skill")
ORKISH_TONGUES = [named.LANGUAGE_ORKISH, WESTRON]
FLETCHER = named.skill("Fletcher")
LEARNED_TONGUE = named.skill("Language: Sindarin")
# How fast interest falls from one of a concept's skills to the next.
FALL = 0.2
# In what a character cannot do without: speech, and the use of the weapons owned.
NEEDED_INTEREST = 0.4
# A skill that is begun counts as fully begun at this many ranks, and then has nearly the interest of the first.
WELL_BEGUN, BEGUN_INTEREST = 5, 0.9


def tongues(sheet: Sheet, *statuses: str) -> list[str]:
    languages = rank_prices.own_languages(sheet)
    return [name for name, (status, _) in languages.items() if status in statuses and is_tongue(name)]


def native_tongues(sheet: Sheet) -> list[str]:
    """The mother tongue first. Of several that may be it, the one with the most ranks."""
    ranks = dict(sheet.rows_of(skills.name, skills.own))
    mother = sorted(tongues(sheet, "one native"), key=lambda name: -ranks.get(name, 0))[:1]
    return [*mother, *tongues(sheet, "native")] or ORKISH_TONGUES


def sub_skills(sheet: Sheet, parent: str) -> list[str]:
    """The likeliest first: those begun, the people's own, then the book's. A skill without any stands for itself."""
    if ":" in parent or book_skill(parent)["kind"] == "normal":
        return [parent]
    if parent == named.LANGUAGE:
        natives = native_tongues(sheet)
        return [*natives[2:], *tongues(sheet, "foreign"), *reversed(natives[:2]), LEARNED_TONGUE]
    customs = customs_of(sheet)
    begun = [name for name, own in sheet.rows_of(skills.name, skills.own) if own and ":" in name]
    own = [f"{parent}: {customs[OWN_SUB_SKILLS[parent]]}"] if parent in OWN_SUB_SKILLS else []
    if parent == SURVIVAL:
        # The book has no sub-skill for open plains.
        own = [name for name in own if name in SKILL_NAMES]
    if parent == named.ARCANE_LORE and origin.people_row(sheet)["arts"]:
        own = [f"{parent}: Spellcraft: The Art"]
    names = (*begun, *own, *USUAL_SUB_SKILLS, *SKILL_NAMES, f"{parent}: {customs['neighbours']}")
    return [name for name in dict.fromkeys(names) if name.startswith(f"{parent}:") and name not in REQUISITES]


def concept_skills(draft: Draft, armoury: Armoury) -> list[str]:
    sheet = draft.sheet
    taught = sorted(sheet.rows_of(skills.name, skills.table["package"]), key=lambda row: -row[1])
    trades = [name for name, ranks in taught if ranks]
    crafts = [name for name in trades if book_skill(name).get("category") == "Craft"]
    ranged = armoury.main(weapons.RANGED)
    has_bow = ranged is not None and ranged["kind"] == "bow"
    names = []
    for name in draft.concept.skills:
        if is_shunned(sheet, name) or (name == FLETCHER and not has_bow):
            continue
        if name in KINDS:
            use = armoury.main(KINDS[name])
            names += [use["skill"]] if use else []
        elif name == named.RIDE and not rank_prices.youth_cap(sheet, name):
            continue
        elif crafts and book_skill(name)["category"] == "Craft":
            names.append(crafts.pop(0))
            crafts = crafts or names[-1:]
        else:
            names += sub_skills(sheet, name)[:1]
    return list(dict.fromkeys(names))


def interests(draft: Draft, armoury: Armoury) -> dict[str, float]:
    """From 1 down. Ranks are bought in proportion to it."""
    ordered = concept_skills(draft, armoury)
    ordered[2:] = draft.loosely(ordered[2:], 3)
    interest = {name: 1 / (1 + FALL * place) for place, name in enumerate(ordered)}
    if not draft.sheet[budgets.hobby_ranks]:
        # The enemy races have no free ranks, and pay for their speech.
        interest |= dict.fromkeys(native_tongues(draft.sheet), NEEDED_INTEREST)
    for use in owned_uses(draft.sheet):
        interest[use["skill"]] = max(interest.get(use["skill"], 0), NEEDED_INTEREST)
    columns = (skills.name, skills.own, skills.table["racial"], skills.table["hobby"])
    begun = {name: own - racial - hobby for name, own, racial, hobby in draft.sheet.rows_of(*columns)}
    deepest = max([WELL_BEGUN, *begun.values()])
    for name, ranks in begun.items():
        is_idle_weapon = (
            name in WEAPON_SKILLS and name not in interest and draft.sheet.find(weapons.skill, name) is None
        )
        if ranks > 0 and not is_tongue(name):
            interest[name] = max(interest.get(name, 0), BEGUN_INTEREST * ranks / deepest / (1 + is_idle_weapon))
    return interest
