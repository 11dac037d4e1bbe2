"""The choices that come with ranks: sub-skills of packages, free specialties and Wordsmith's points."""

from model.engine.rules_data import check_name, split_list
from model.games.ambarquenta import named
from model.games.ambarquenta.character import ability_levels, skills
from model.games.ambarquenta.character.conditional_effects import is_forbidden
from model.games.ambarquenta.character.skill_names import book_skill, book_specialties, parent_of
from model.games.ambarquenta.checks.packages import misfit
from model.games.ambarquenta.creation import occupations
from model.games.ambarquenta.creation.generating.arms import Armoury, owned_uses, ranks_in
from model.games.ambarquenta.creation.generating.customs import customs_of
from model.games.ambarquenta.creation.generating.draft import Draft
from model.games.ambarquenta.creation.generating.interests import sub_skills

# Where the concept names none. Failing these, the book lists the plainer specialties of a skill first.
USUAL = ("Folk Songs", "Hidden Items", "Customs", "Melee", "Spot", "Long Jump", "Find Path", "Treat Wounds")
PLAIN_SPECIALTIES = 2
TRACK = named.skill("Track")
KEEN_NOSED = check_name("Keen-nosed", named.ABILITY_NAMES, "ability")
MOST_FROM_WORDSMITH = 3
HELPED_BY_WORDSMITH = (named.PERSUADE, named.DEBATE, named.skill("Inspire"), named.skill("Inquire"))


def weapon_skills_for(draft: Draft, armoury: Armoury, slot: occupations.Slot) -> list[str]:
    uses = [*owned_uses(draft.sheet), *(use for kinds in armoury.liked for use in armoury.choices(kinds))]
    uses = [use for use in (*uses, *armoury.usable) if parent_of(use["skill"]) == slot.name]
    is_rider = any(slot.name == named.RIDE for _, slot in occupations.held_slots(draft.document))
    uses.sort(key=lambda use: (slot.specialty not in ("", use["name"]), (use["use"] == "mounted") != is_rider))
    return [use["skill"] for use in uses]


def choose_in_packages(draft: Draft, armoury: Armoury) -> None:
    document = draft.document
    for row, choice in enumerate(document.rows(occupations.choices)):
        slot = occupations.slot_of(document, choice)
        if slot and slot.is_open and not choice.get("skill"):
            rows = document.rows(occupations.choices)
            taken = {other.get("skill") for other in rows if other.get("occupation") == choice.get("occupation")}
            names = (*weapon_skills_for(draft, armoury, slot), *sub_skills(draft.sheet, slot.name))
            if fitting := [name for name in names if name not in taken and not misfit(slot, name)]:
                document = document.with_row(occupations.choices, row, {"skill": fitting[0]})
    draft.edit(document)


def specialty_for(draft: Draft, armoury: Armoury, skill: str) -> str:
    if skill == TRACK and not ability_levels.has(draft.sheet, KEEN_NOSED):
        # Any kind of country is a specialty too (p. 119).
        return str(customs_of(draft.sheet)["terrain"])
    known = book_specialties(skill)
    use = armoury.best_of(skill) if book_skill(skill)["category"] == "Combat" else None
    liked = (use["name"] if use else "", *draft.concept.specialties, *USUAL, customs_of(draft.sheet)["terrain"])
    fitting = [name for name in liked if name in known]
    return str(fitting[0] if fitting else draft.random.choice(known[:PLAIN_SPECIALTIES]))


def choose_specialties(draft: Draft, armoury: Armoury) -> None:
    sheet = draft.sheet
    document = draft.document
    # Survival's specialties hold for all its sub-skills (p. 117).
    shared = {
        parent: split_list(chosen, ",")[0]
        for parent, chosen in sheet.rows_of(skills.parent, skills.specialties)
        if split_list(chosen, ",")
    }
    for row, (name, own, chosen) in enumerate(sheet.rows_of(skills.name, skills.own, skills.specialties)):
        parent = parent_of(name)
        if own and not chosen and book_specialties(name) and not is_forbidden(sheet, f"{parent} specialties"):
            specialty = specialty_for(draft, armoury, name)
            if book_skill(name)["shares_specialties"] == "yes":
                specialty = shared.setdefault(parent, specialty)
            document = document.with_row(skills.table, row, {"specialties": specialty})
    draft.edit(document)


def give_wordsmith_points(draft: Draft) -> None:
    for name in sorted(HELPED_BY_WORDSMITH, key=lambda name: -ranks_in(draft.sheet, name)):
        left = skills.wordsmith_points(draft.sheet) - sum(draft.sheet.column(skills.from_wordsmith))
        if left <= 0:
            return
        document = skills.with_rows_for(draft.sheet, [name])
        row = document.find(skills.table, name) or 0
        given = document.rows(skills.table)[row].get("from_wordsmith", 0)
        draft.edit(document.with_row(skills.table, row, {"from_wordsmith": min(given + left, MOST_FROM_WORDSMITH)}))
