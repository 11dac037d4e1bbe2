"""What a culture brings: its passions, and a benefit for living up to its ideal."""

from model.engine.document import Document
from model.engine.fields import Cell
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
    """What the culture gave is taken back. A passion that has changed since is the character's own, and stays."""
    for passion in passions_of(culture):
        row = document.find(passions, passion["name"])
        if row is None or (own_score := document.get(Cell(passions["own_score"], row))) == "":
            continue
        is_unchanged = score_in(document, row) == max(own_score, int(passion["start"]))
        if is_unchanged and not own_score:
            document = document.without(passions, [row])
        else:
            name = passion["merges_with"] or passion["name"]
            score = own_score if is_unchanged else score_in(document, row)
            document = document.with_row(passions, row, {"name": name, "score": score, "own_score": ""})
    return document


def merged(passion: Row, own_score: int) -> Row:
    """Where a culture's passion repeats a rolled one, the higher score stays."""
    return {"name": passion["name"], "score": max(own_score, int(passion["start"])), "own_score": own_score}


def with_passions_of(culture: str, document: Document) -> Document:
    for passion in passions_of(culture):
        if document.find(passions, passion["name"]) is not None:
            continue
        row = document.find(passions, passion["merges_with"]) if passion["merges_with"] else None
        if row is None:
            document = document.with_added(passions, merged(passion, 0))
        else:
            document = document.with_row(passions, row, merged(passion, score_in(document, row)))
    return document


def waits_for_dice(sheet: Sheet) -> bool:
    """Whether a passion of the culture still stands in for one that is to be rolled."""
    given = (merged(passion, 0) for passion in passions_of(sheet[character.culture]) if passion["merges_with"])
    held = sheet.rows_of(*(passions[key] for key in ("name", "score", "own_score")))
    return any(tuple(row.values()) in held for row in given)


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
        gains = f"all at {TIERS[0]} or more, a bonus {culture['gain']} whose size the rules do not give"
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
