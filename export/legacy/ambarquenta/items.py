"""Reads one item of a list: a skill, an ability, a weapon, a piece of armour, a spell or a people."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from export.legacy.words import BRACKETS, Names, key_of, split_items, tidy, words_of
from model.ambarquenta import weapons
from model.ambarquenta.base import data
from model.ambarquenta.skill_names import book_skill, book_specialties
from model.data import listed
from model.kinds import SIGNS

NUMERALS = {
    word: number
    for words in ("i ii iii iv v vi vii viii ix x", "one two three four five six seven eight nine ten")
    for number, word in enumerate(words.split(), 1)
    if word != "x"
}
LEVEL = rf"(?:(?:level|lvl|lv|rank)\.? ?|[x×+l])?(\d\d?|{'|'.join(NUMERALS)})(?:(?:st|nd|rd|th)? ?(?:levels?|lvl|x))?"
RANKS = re.compile(
    r"[(\[]?\b(?:ranks?|rk)\b[ :.]*\+?(\d{1,2})[)\]]?|[(\[]?\+?(\d{1,2}) ?(?:ranks?|rks?)\b[)\]]?", re.IGNORECASE
)
FIGURE = re.compile(r"(?<=[\s:)\]=(\[a-z])([+-] ?)?(\d{1,3})[)\]]?$")
RANKS_AND_TOTAL = re.compile(r"(?<![+\d-])[(\[]?(\d\d?)(?: ?/ ?|[)\]]? \(?(?=[+-]))([+-]?\d\d?)[)\]]?$")
SECOND_FIGURE = re.compile(r"(?<=\d) ?\(\d{1,3}\)$")
DAMAGE = re.compile(r"(\d{1,2}(?:[.,]\d)?|\d?½) ?([BEP])\b", re.IGNORECASE)
QUANTITY = re.compile(r"^(\d{1,5}) ?[x×]? (?=\D)|[ (][x×] ?(\d{1,5})\)?$| (\d{1,5}) ?[x×]$")


def other_words(kind: str) -> Iterator[tuple[str, str]]:
    return ((word, row["name"]) for row in data("item_words") if row["kind"] == kind for word in listed(row["words"]))


def catalogue(file: str, kind: str = "") -> Names[str]:
    return Names(
        [
            *((row["name"], row["name"]) for row in data(file) if ":" not in row["name"] or file != "skills"),
            *other_words(kind),
        ]
    )


SKILLS, ABILITIES, WEAPONS = catalogue("skills", "skill"), catalogue("abilities"), catalogue("weapons", "weapon")
GEAR, OCCUPATIONS = (
    catalogue("gear", "gear"),
    Names(
        (word, row["name"]) for row in data("occupations") for word in (row["name"], *re.split(" or |/", row["name"]))
    ),
)
SPELLS = Names(
    (form, row["name"])
    for row in data("spells")
    for form in (row["name"], row["name"].replace("Art: ", "Art of "), row["name"].removeprefix("Art: "))
)
SUB_SKILLS = {
    row["name"]: Names(
        [*((name, name) for name in subs), *((word, name) for word, name in other_words("sub_skill") if name in subs)]
    )
    for row in data("skills")
    if (subs := listed(row["sub_skills"]))
}
PIECES = [(row["name"], row["material"], row["name"].removeprefix(row["material"]).strip()) for row in data("armour")]
ARMOUR = Names(
    (form, name)
    for exact in (True, False)
    for name, material, piece in PIECES
    for stuff, meant in other_words("material")
    if meant == material
    for part in ([piece] if exact else [word for word, each in other_words("piece") if each == piece])
    for form in (f"{stuff} {part}", f"{part} {stuff}", f"{part} of {stuff}")
)

# Pieces that come in one material only, such as gauntlets.
ONLY_PIECES = Names((piece, name) for name, _, piece in PIECES if [each[2] for each in PIECES].count(piece) == 1)


class Skill(NamedTuple):
    name: str
    specialties: str
    ranks: int | None
    # A number that may be the ranks or the total.
    figure: int | None
    known: bool
    # Whether the name had to be corrected.
    guessed: bool = False


def lookup(names: Names[str], text: str, sure: bool) -> str | None:
    """Slips and abbreviations count only where a heading says what kind of thing this is."""
    return names.near(text) or names.abbreviated(text) if sure else names.exact(text)


def capitalised(text: str) -> str:
    """Restores the case of a name that was typed all in one case."""
    if not (text.islower() or text.isupper()):
        return text
    words = re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].upper(), text.lower())
    return re.sub(r"(?<=[ -])(Of|The|And|En|Son|Daughter)\b", lambda word: word[0].lower(), words)


def family_and_rest(text: str, sure: bool) -> tuple[str | None, str]:
    if family := SKILLS.exact(text):
        return family, ""
    marked = re.split(r" ?[:/,] ?| [-–—] ", text, maxsplit=1)
    words = text.split()
    splits = (
        [marked, *([" ".join(words[:count]), " ".join(words[count:])] for count in (2, 1))]
        if len(words) < 9
        else [marked]
    )
    for first, *rest in splits:
        family = lookup(SKILLS, first, sure) if rest and rest[0] else None
        if not family and rest and (meant := SKILLS.near(first)) in SUB_SKILLS and SUB_SKILLS[meant].exact(rest[0]):
            family = meant
        spaced = [first, *rest] != marked
        if (
            family
            and (book_skill(family)["kind"] != "normal" or not spaced)
            and (sure or not spaced or sub_skill(family, rest[0]))
        ):
            return family, rest[0]
    if language := lookup(SUB_SKILLS["Language"], text, sure and not SKILLS.near(text)):
        return "Language", language
    # Small Blades, or Two-handed Axes.
    if len(words) > 1 and (family := SKILLS.exact(words[-1])) and sub_skill(family, " ".join(words[:-1])):
        return family, " ".join(words[:-1])
    if family := lookup(SKILLS, f"{text}." if len(words) == 1 else text, sure):
        return family, ""
    # Brawling is a sub-skill of one family only.
    owners = [name for name, subs in SUB_SKILLS.items() if sure and subs.exact(text)]
    return (owners[0], text) if len(owners) == 1 else (None, "")


def sub_skill(family: str, text: str) -> str | None:
    return lookup(SUB_SKILLS[family], text, True) if family in SUB_SKILLS else None


@lru_cache(maxsize=5000)
def skill_in(text: str, sure: bool = True) -> Skill:
    text, ranks, figure = tidy(re.sub(r"[−–—](?= ?\d)", "-", text)).strip("*☐☑✓ "), None, None
    if found := RANKS.search(text):
        text, ranks = tidy(text[: found.start()] + text[found.end() :]), int(found[1] or found[2])
    elif found := RANKS_AND_TOTAL.search(text):
        text, ranks = f"{text[: found.start()]} {found[2]}", int(found[1])
    # The second of two figures applies only at times, as in Observe +15 (18).
    text = SECOND_FIGURE.sub("", text.strip(" /,"))
    if found := re.fullmatch(r"([+-]\d\d?) ([^\W\d].*)", text):
        text, figure = found[2], int(found[1])
    elif found := FIGURE.search(text):
        text, figure = text[: found.start()].strip(" :=([,-–"), int((found[1] or "").replace(" ", "") + found[2])
    inner = split_items(", ".join(BRACKETS.findall(text)))
    bare = tidy(BRACKETS.sub(" ", text)).strip(" :=,*")
    family, rest = family_and_rest(bare, sure)
    if family is None:
        return Skill(capitalised(bare), ", ".join(inner), ranks, figure, known=False)
    if book_skill(family)["kind"] == "normal":
        name, inner = family, [*filter(None, [rest]), *inner]
    else:
        # The sub-skill may stand in the brackets, or be implied by a specialty.
        if not rest and inner:
            owners = [
                each
                for each in listed(book_skill(family)["sub_skills"])
                if key_of(inner[0]) in map(key_of, book_specialties(f"{family}: {each}"))
            ]
            rest = owners[0] if len(owners) == 1 and not sub_skill(family, inner[0]) else inner.pop(0)
            rest, _, more = rest.partition(": ")
            inner = [*filter(None, [more]), *inner]
        name = f"{family}: {sub_skill(family, rest) or capitalised(rest)}" if rest else family
    spelt = Names((each, each) for each in book_specialties(name)) if inner else None
    specialties = ", ".join((spelt and spelt.exact(each)) or each for each in inner)
    return Skill(name, specialties, ranks, figure, True, key_of(family) not in key_of(bare) and family != "Language")


class Ability(NamedTuple):
    name: str
    level: int | None
    choice: str
    known: bool


def numeral(value: object) -> int | None:
    text = tidy(value).lower()
    return int(text) if text.isdecimal() and len(text) < 4 else NUMERALS.get(text)


def described(text: str) -> tuple[str, str]:
    """An ability, and the sentence after it that says what it does."""
    found = re.fullmatch(r"([^\n]{2,60}?)(?: [-–—] |: )((?:[^\s,]+ ){3}[^\n]+|[^\n]+\.)", text.strip())
    return (found[1], found[2]) if found and ability_in(found[1], False).known else (text, "")


def ability_in(text: str, sure: bool = True) -> Ability:
    level, inner = None, []
    for part in split_items(", ".join(BRACKETS.findall(text))):
        if found := re.fullmatch(LEVEL, part, re.IGNORECASE):
            level = numeral(found[1])
        else:
            inner.append(part)
    bare = tidy(BRACKETS.sub(" ", text.translate(SIGNS)))
    found = re.fullmatch(rf"(.+?)[ :,=]+{LEVEL}(?:(?: ?: ?| - )(.*))?", bare, re.IGNORECASE)
    if found and not ABILITIES.exact(bare):
        bare, level, inner = found[1].strip(" -"), numeral(found[2]), [*filter(None, [found[3]]), *inner]
    name = lookup(ABILITIES, bare, sure)
    if (
        name is None
        and (found := re.fullmatch(r"(.+?)(?:: ?| - | of )(.+)", bare))
        and (name := lookup(ABILITIES, found[1], sure))
    ):
        inner.insert(0, found[2])
    return Ability(name or capitalised(bare), level, ", ".join(inner), name is not None)


def counted(text: str) -> tuple[str, int | None]:
    found = QUANTITY.search(text)
    return (
        (tidy(text[: found.start()] + text[found.end() :]), int(next(filter(None, found.groups()))))
        if found
        else (text, None)
    )


def use_in(text: str) -> str:
    words = key_of(text)
    uses = {
        "two-handed": ("twohand", "2h"),
        "one-handed": ("onehand", "1h"),
        "mounted": ("mounted",),
        "reinforced": ("reinforced",),
    }
    found = next((use for use, keys in uses.items() if any(key in words for key in keys)), "")
    return found or ("thrown" if "throw" in words and "melee" not in words else "")


def weapon_in(text: str, sure: bool = True) -> str | None:
    bare = DAMAGE.sub("", BRACKETS.sub(" ", counted(text)[0])).rpartition(":")[2].strip(" /,")
    bare = re.sub(r" [+\-−–]\d\d?$", "", bare)
    plain = re.sub(
        r"(?i)\b((one|two|1|2)[- ]?h(and(ed)?)?|thrown|throwing|mounted|wooden|(metal-)?reinforced|an?)\b", " ", bare
    )
    if like := re.search(r"(?i)\b(?:acts?|counts?|treated|used) as (?:an? )?([^,;)]+)", text):
        bare = like[1]
    found = WEAPONS.exact(bare) or WEAPONS.exact(plain) or (WEAPONS.near(plain) if sure else None)
    return found or WEAPONS.exact(" ".join(reversed(words_of(BRACKETS.sub(r" \1", text)))))


def uses_of(name: str) -> list[str]:
    return [row["use"] for row in weapons.USES.get(name, ())]


def armour_in(text: str, sure: bool = True) -> str | None:
    plain = re.sub(r"(?i)\b((un)?fitted|(a )?pair of|an?)\b", " ", counted(text)[0])
    forms = (plain, BRACKETS.sub(" ", plain))
    return next(filter(None, map(ARMOUR.exact, forms)), None) or (ARMOUR.near(forms[1]) if sure else None)


PEOPLES = Names((row["name"], row["name"]) for row in data("peoples"))
PEOPLE_WORDS = Names((word, number) for number, row in enumerate(data("people_words")) for word in listed(row["words"]))


def peoples_in(text: str) -> list[str]:
    """The peoples that `text` can mean, the likeliest first. Each of its words narrows them down."""
    if name := PEOPLES.exact(text):
        return [name]
    words, rows = words_of(text)[:20], set()
    at = 0
    while at < len(words):
        phrases = [(count, " ".join(words[at : at + count])) for count in (4, 3, 2, 1) if at + count <= len(words)]
        tries = [
            (count, match(phrase)) for match in (PEOPLE_WORDS.exact, PEOPLE_WORDS.near) for count, phrase in phrases
        ]
        count, row = next(((count, row) for count, row in tries if row is not None), (1, None))
        rows |= {row} if row is not None else set()
        at += count
    found: list[str] = []
    for row in sorted(rows):
        meant = listed(data("people_words")[row]["peoples"])
        found = [name for name in found if name in meant] or found or meant
    # Northern or pure alone is no people.
    return (
        found
        if any(
            data("people_words")[row]["words"].split(";")[0] not in ("pure", "lesser", "northern", "southern")
            for row in rows
        )
        else []
    )


def bare_name(text: str) -> str:
    """Without brackets, ranks and a closing number."""
    text = RANKS.sub("", tidy(re.sub(r"[−–—](?= ?\d)", "-", text)))
    return tidy(BRACKETS.sub(" ", FIGURE.sub("", text.strip()))).strip(" :=([,-–")
