"""The peoples that everyday words stand for, as in Woodelf of Mirkwood."""

from functools import lru_cache

from export.importer.language.words import Names, words_of
from model.engine.rules_data import load, split_list
from model.games.ambarquenta.character import origin

PEOPLES = Names((name, name) for name in origin.book.names)
# The earlier a row, the more it says.
WORD_ROWS = load("importer", "ambarquenta_peoples")
ROW_NUMBERS = Names((word, number) for number, row in enumerate(WORD_ROWS) for word in split_list(row["words"]))
# These only narrow down a people that other words name.
NARROWING = {ROW_NUMBERS.exact(word) for word in ("pure", "lesser", "northern", "southern")}
MOST_WORDS = 20


def row_numbers_in(text: str) -> set[int]:
    words, found = words_of(text)[:MOST_WORDS], set()
    while words:
        starts = [(count, " ".join(words[:count])) for count in range(min(len(words), 4), 0, -1)]
        matches = ((count, match(start)) for match in (ROW_NUMBERS.exact, ROW_NUMBERS.near) for count, start in starts)
        count, number = next(((count, number) for count, number in matches if number is not None), (1, None))
        if number is not None:
            found.add(number)
        words = words[count:]
    return found


@lru_cache(maxsize=1000)
def peoples_in(text: str) -> list[str]:
    """The peoples that `text` can mean, the likeliest first. Each of its words narrows them down."""
    if name := PEOPLES.exact(text):
        return [name]
    numbers = row_numbers_in(text)
    found: list[str] = []
    if numbers - NARROWING:
        for number in sorted(numbers):
            meant = split_list(WORD_ROWS[number]["peoples"])
            found = [name for name in found if name in meant] or found or meant
    return found


def mentions_a_people(text: str) -> bool:
    """In a sentence, where a word that is only like a people's is another word."""
    return ROW_NUMBERS.within(text) is not None or PEOPLES.within(text) is not None
