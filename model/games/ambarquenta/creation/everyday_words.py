"""The words by which a player who has not read the book looks for its entries, such as "ranger" for Scout."""

from model.games.ambarquenta.rulebook import data

WORDS = {row["name"]: row["words"] for row in data("everyday_words")}


def everyday_words(name: str) -> str:
    """A sub-skill has its parent's words too."""
    return " ".join(WORDS.get(own, "") for own in dict.fromkeys((name, name.partition(":")[0]))).strip()
