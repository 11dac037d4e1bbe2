"""Compares an imported character with a NAME.expected.json, field by field.

As a command, scores folders of sheets: python -m tests.support.expected FOLDER...
"""

import json
import sys
from pathlib import Path

from export import formats
from model.engine.sheet import Sheet
from tests.support.build import shown


def sheets_in(folder):
    """The files that have an expected reading beside them."""
    files = (path for path in folder.iterdir() if path.suffix in formats.READABLE)
    return sorted(path for path in files if path.with_suffix(".expected.json").exists())


def names_in(found, key):
    return {row["notation" if key == "injuries" else "name"] for row in found.get(key, ())}


def fields(expected, found, report):
    """Each field that is expected or was invented: its name, its right value and the value that was read."""
    for key, value in expected["values"].items():
        yield key, value, found["values"].get(key)
    skills = {skill["name"]: skill for skill in found.get("skills", ())}
    for name, skill in expected.get("skills", {}).items():
        for key, value in skill.items():
            yield f"{name} {key}", value, skills.get(name, {}).get(key)
    for name in skills.keys() - expected.get("no_other_trained_skills_than", skills):
        if skills[name]["ranks"]:
            yield f"{name} ranks", 0, skills[name]["ranks"]
    levels = {ability["name"]: ability["level"] for ability in found.get("abilities", ())}
    for name, level in expected.get("abilities", {}).items():
        yield f"{name} level", level, levels.get(name)
    for key in ("weapons", "armour", "gear", "spells", "injuries"):
        for name in expected.get(key, ()):
            yield f"{name} in {key}", True, name in names_in(found, key)
    # Only the newer files, which name their game, list all that the character has.
    for key in ("abilities", "weapons", "armour", "gear", "spells", "injuries") if "game" in expected else ():
        racial = {row["name"] for row in found.get(key, ()) if row.get("type") == "racial"}
        for name in names_in(found, key) - set(expected[key]) - racial if key in expected else ():
            yield f"{name} in {key}", False, True
    quantities = {
        row["name"]: row["quantity"]
        for key in ("weapons", "gear")
        for row in reversed(found.get(key, ()))
        if "quantity" in row
    }
    for name, quantity in expected.get("quantities", {}).items():
        yield f"{name} quantity", quantity, quantities.get(name)
    for key, rows in expected.get("lists", {}).items():
        unmatched = list(found.get(key, ()))
        for row in rows:
            match = max(
                unmatched,
                key=lambda other: (
                    sum(other.get(column) == row[column] for column in row) + 5 * (other.get("name") == row.get("name"))
                ),
                default={},
            )
            unmatched = [other for other in unmatched if other is not match]
            for column, value in row.items():
                yield f"{next(iter(row.values()))} {key} {column}", value, match.get(column)
        for other in unmatched:
            yield f"{next(iter(other.values()))} in {key}", False, True
    for word in expected.get("reported", ()):
        yield f"{word} reported", True, word in report


def compared(path):
    """The fields of every character in a file."""
    characters = json.loads(path.with_suffix(".expected.json").read_bytes())["characters"]
    foreign = formats.read(path)
    imports = [] if foreign.problem else [source.first_account.imported() for source in foreign.sources]
    found = [("characters", len(characters), len(imports))]
    for number, expected in enumerate(characters):
        document, findings = imports[number] if number < len(imports) else (None, ())
        read = shown(Sheet(document)) if document else {"values": {}}
        found += fields(expected, read, " ".join(map(str, findings)))
    return found


def is_right(field):
    _, expected, found = field
    return expected == found or (isinstance(expected, bool) and found == ("yes" if expected else "no"))


def main(folders):
    for folder in map(Path, folders):
        right = count = 0
        for path in sheets_in(folder):
            found = compared(path)
            wrong = [field for field in found if not is_right(field)]
            right, count = right + len(found) - len(wrong), count + len(found)
            if wrong:
                listed = "; ".join(f"{name}: {expected!r} ≠ {read!r}" for name, expected, read in wrong[:12])
                print(f"{path.name}: {len(wrong)} of {len(found)} wrong. {listed}")
        print(f"{folder}: {right} of {count} fields right ({right / count:.2%})")


if __name__ == "__main__":
    main(sys.argv[1:])
