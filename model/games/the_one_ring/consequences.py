"""What follows from an edit: the presets of culture, background and calling, and the memory of conditions."""

import re
from typing import Any

from model.engine.document import Document
from model.engine.fields import Field
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.engine.value_types import Choice
from model.games.own_names import with_own_names
from model.games.the_one_ring import hero
from model.games.the_one_ring.hero import entry_of, weapon_skills

# In this order, as a culture offers the backgrounds, and a background the features.
PICKS = (hero.background, hero.weapon_set, *hero.specialities, *hero.features, hero.calling_trait, *hero.calling_skills)
TRAINING = re.compile(r"(?P<name>.+) (?P<rank>\d)(?: \((?P<mark>\w+)\))?")


def offered(sheet: Sheet, pick: Field) -> list[str]:
    assert isinstance(pick.value_type, Choice)
    return list(pick.value_type.offered(sheet, 0))


def without_outdated_picks(before: Sheet, after: Sheet) -> Sheet:
    """What the former culture or calling offered goes with it. What the player made up stays."""
    for pick in PICKS:
        was_offered = after[pick] and after[pick] == before[pick] and after[pick] in offered(before, pick)
        is_orphaned = pick in hero.features and before[hero.background] and not after[hero.background]
        if was_offered and (is_orphaned or after[pick] not in offered(after, pick)):
            after = after.after(after.document.with_values({pick: ""}))
    return after


def presets(sheet: Sheet) -> dict[Field, Any]:
    """What the culture, the background and the calling start a hero with."""
    culture = entry_of(sheet, hero.culture)
    background = entry_of(sheet, hero.background)
    favoured = [culture.get("favoured_skill"), background.get("favoured_skill")]
    favoured += [sheet[pick] for pick in hero.calling_skills]
    calling_traits = split_list(entry_of(sheet, hero.calling).get("trait", ""))
    return {
        **{field: culture.get(name.lower(), 0) for name, field in hero.ranks.items()},
        **{field: name in favoured for name, field in hero.ticks.items()},
        **{field: background.get(name.lower(), field.default) for name, field in hero.basic.items()},
        hero.calling_trait: calling_traits[0] if len(calling_traits) == 1 else "",
    }


def rows_of_set(weapon_set: str) -> list[Row]:
    """From words such as "Great bow 2 (favoured); Spear 1"."""
    trainings = filter(None, map(TRAINING.fullmatch, split_list(weapon_set)))
    return [
        {"name": own["name"], "rank": min(int(own["rank"]), hero.RANK.most)}
        | ({"favoured": True} if own["mark"] == "favoured" else {})
        for own in trainings
    ]


def with_weapon_set(before: Sheet, document: Document) -> Document:
    """A skill that the player has changed or entered stays as it is."""
    if document[hero.weapon_set] == before[hero.weapon_set]:
        return document
    former = rows_of_set(before[hero.weapon_set])
    kept = [row for row in document.rows(weapon_skills) if row not in former]
    names = {row.get("name") for row in kept}
    new = [row for row in rows_of_set(document[hero.weapon_set]) if row["name"] not in names]
    return document.with_rows(weapon_skills, kept).with_added(weapon_skills, *new)


def remembered(before: Sheet, after: Sheet) -> dict[Field, Any]:
    changes: dict[Field, Any] = {}
    is_spent = after[hero.current_endurance] < after[hero.max_endurance]
    if before[hero.weary] and is_spent and after[hero.carried] < before[hero.carried]:
        # Dropping gear does not end weariness (table 1.5). A fresh hero is only trying it on.
        changes[hero.still_weary] = True
    if after[hero.wounds] != before[hero.wounds]:
        changes[hero.come_round] = False
    elif after[hero.wounds] > 1 and after[hero.endurance] != before[hero.endurance]:
        # An unconscious hero wakes on gaining Endurance (table 1.3).
        has_gained = after[hero.current_endurance] > before[hero.current_endurance]
        changes[hero.come_round] = after[hero.come_round] or has_gained
    return changes


def with_consequences(before: Sheet, after: Sheet) -> Document:
    if (named := with_own_names(before, after)) is not after.document:
        after = after.after(named)
    after = without_outdated_picks(before, after)
    old = presets(before)
    changes = {
        field: value
        for field, value in presets(after).items()
        if value != old[field] and after[field] in (old[field], "")
    }
    changes |= remembered(before, after)
    return with_weapon_set(before, after.document.with_values(changes) if changes else after.document)
