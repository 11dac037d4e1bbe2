"""What a culture brings: its passions, and a benefit for living up to its ideal."""

from model.engine.document import Document
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.games.choosers import Chooser, comparing, open_shelf
from model.games.libraries import Preview
from model.games.traits_and_passions import character
from model.games.traits_and_passions.character import PASSIONS, TIERS, passions

OPTIONAL = "optional"
COMMON = [row["name"] for row in PASSIONS if row["culture"] == "any"]


def entry_of(sheet: Sheet) -> Row:
    return character.cultures.entries.get(sheet[character.culture].lower(), {})


def passions_of(culture: str, are_optional: bool = False) -> list[Row]:
    return [row for row in PASSIONS if row["culture"] == culture and (row["merges_with"] == OPTIONAL) == are_optional]


def score_in(document: Document, row: int) -> int:
    return int(document.rows(passions)[row].get("score", passions["score"].default))


def without_passions_of(culture: str, document: Document) -> Document:
    """One that has moved from its starting score is the character's own, and stays under its common name."""
    for passion in passions_of(culture):
        if (row := document.find(passions, passion["name"])) is None:
            continue
        if score_in(document, row) == int(passion["start"]):
            document = document.without(passions, [row])
        elif passion["merges_with"] and document.find(passions, passion["merges_with"]) is None:
            document = document.with_row(passions, row, {"name": passion["merges_with"]})
    return document


def with_passions_of(culture: str, document: Document) -> Document:
    """Where one repeats a rolled passion, the higher score stays."""
    for passion in passions_of(culture):
        if document.find(passions, passion["name"]) is not None:
            continue
        row = document.find(passions, passion["merges_with"]) if passion["merges_with"] else None
        if row is None:
            document = document.with_added(passions, {"name": passion["name"], "score": int(passion["start"])})
        else:
            score = max(score_in(document, row), int(passion["start"]))
            document = document.with_row(passions, row, {"name": passion["name"], "score": score})
    return document


def with_consequences(before: Sheet, after: Sheet) -> Document:
    former, present = before[character.culture], after[character.culture]
    if former == present:
        return after.document
    return with_passions_of(present, without_passions_of(former, after.document))


def ladder(sheet: Sheet) -> list[tuple[str, str]]:
    """What each tier of the benefit takes, and what it gives."""
    culture = entry_of(sheet)
    sizes = (culture[f"tier_{number}"] for number in range(1, len(TIERS) + 1))
    return [
        (f"All at {least}", f"+{size} {culture['gain']}" if size else f"A bonus {culture['gain']}, which you type")
        for least, size in zip(TIERS, sizes, strict=True)
    ]


def ideal_in_words(sheet: Sheet) -> str:
    if not (culture := entry_of(sheet)):
        return ""
    *traits, last = split_list(culture["traits"])
    gains = "; ".join(f"{needs.lower()}, {gives[0].lower()}{gives[1:]}" for needs, gives in ladder(sheet))
    if not culture["tier_1"]:
        gains = f"all at {TIERS[0]} or more, a bonus {culture['gain']} whose size the document has lost"
    return f"{culture['ideal']} is being {', '.join(traits)} and {last}. With {gains}."


def preview(sheet: Sheet) -> Preview:
    culture = entry_of(sheet)
    own, optional = (
        ", ".join(f"{row['name']} {row['start']}" for row in passions_of(culture["name"], are_optional))
        for are_optional in (False, True)
    )
    facts = {
        "The benefit": ladder(sheet),
        "Passions": [("Rolled", ", ".join(COMMON)), ("Given", own), ("1 to 3 of", optional)],
    }
    traits = ", ".join(split_list(culture["traits"]))
    return Preview(culture["name"], f"Ideal: {culture['ideal']}", f"It is earned by five traits: {traits}.", facts)


CULTURES = Chooser(
    character.culture,
    "cultures",
    lambda sheet: open_shelf("Cultures", character.cultures.fixed or (), sheet[character.culture], "{ideal}"),
    preview,
    comparing(character.natural_armour, character.healing_rate, character.extra_damage, character.ideal),
)
