"""Coins (p. 179). Sums are kept in copper pennies, and letter case tells a piece (CP) from a penny (cp)."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from model.engine.fields import Field
from model.engine.functions import added
from model.engine.numbers import Number, divided, figure
from model.engine.refusal import Refusal, quoted
from model.engine.typed_numbers import LARGEST, read_number
from model.engine.value_types import Numeric
from model.games.ambarquenta.rulebook import data, values
from model.games.outcomes import Worded

COINS = {row["name"]: row["value"] for row in data("coins")}
COIN_TITLES = {row["name"]: row["title"] for row in data("coins")}
SMALLEST_COIN = min(COINS, key=COINS.__getitem__)
COIN_WORDS = {
    **{row["title"].lower(): row["value"] for row in data("coins")},
    **{
        row["title"].lower().replace("pieces", "piece").replace("pennies", "penny"): row["value"]
        for row in data("coins")
    },
    **{word: row["value"] for row in data("foreign_coins") for word in (row["name"].lower(), row["short"]) if word},
}
AMOUNT = re.compile(r"(\d[\d.,']*) ?([^\W\d_]+(?: p(?:iece|enn)\w*)?)\.?[ ,;+&]*(?:and )?", re.IGNORECASE)


def coins_in(text: str) -> list[tuple[Number, Number]]:
    """The count and the worth of each kind of coin named in `text`."""
    text = " ".join(text.split())
    found = []
    at = 0
    while at < len(text):
        part = AMOUNT.match(text, at)
        worth = part and (COINS.get(part[2]) or COIN_WORDS.get(part[2].lower()))
        if not part or not worth:
            raise Refusal(f"{quoted(text)} is not a sum of money; write it like 2 SP, 3 cp (CP and cp differ)")
        found.append((read_number(part[1], whole=True), worth))
        at = part.end()
    return found


@dataclass(frozen=True)
class Money(Numeric):
    def read(self, raw: object) -> Number:
        if isinstance(raw, str) and re.search(r"[^\W\d_]", raw):
            return read_number(sum(count * worth for count, worth in coins_in(raw)))
        return read_number(raw, whole=True)

    def show(self, value: Any) -> str:
        if value == "" or (self.hide_zero and not value):
            return ""
        left = abs(value)
        parts = []
        for coin, worth in COINS.items():
            count, left = divmod(left, worth) if worth > 1 else (left, 0)
            parts += [f"{figure(count)} {coin}"] if count else []
        return ("−" if value < 0 else "") + (", ".join(parts) or "0 cp")

    def typed(self, value: Any) -> str:
        return self.show(value) if isinstance(value, int) and value > 0 else super().typed(value)


MONEY = Money(least=-LARGEST, most=LARGEST, whole=False, unit="cp")
PRICE = Money(least=0, most=LARGEST, whole=False, hide_zero=True, unit="cp")

purse = {
    row["value"]: values.input(
        row["key"],
        f"{row['title']} ({row['name']})",
        Numeric(least=0, most=LARGEST, hide_zero=True),
        page=179,
        changes_in_play=True,
    )
    for row in data("coins")
}
money = values.result(
    "money", "In all", added(*(coin * worth for worth, coin in purse.items())), MONEY, page=179, changes_in_play=True
)
wealth_paid_in = values.input(
    "wealth_paid_in",
    "Wealth paid in",
    replace(PRICE, optional=True, hide_zero=False),
    "",
    page=180,
    help="While this is filled in, the purse follows the starting wealth and the savings. Play empties it.",
)


def worded_money(pennies: Number) -> Worded:
    return Worded(pennies, MONEY.show(pennies))


def in_coin(pennies: Number, coin: str) -> str:
    """The sum as a number of that coin, with places enough to show a single penny."""
    count = divided(pennies, COINS[coin])
    return f"{count:,}".replace("-", "−") if isinstance(count, int) else figure(count, 2 if abs(count) * 10 > 1 else 4)


def price_typed(text: str, coin: str) -> Number | None:
    """A bare number counts in `coin`. None if nothing is typed."""
    if not text.strip():
        return None
    price: Number = PRICE.parse(text) if re.search(r"[^\W\d_]", text) else PRICE.parse(text) * COINS[coin]
    return price


def after_paying(held: Mapping[int, int], price: int) -> dict[Field, int]:
    """Pays with the smallest coins first and takes change. A negative price is income."""
    counts = dict(held)
    for worth in sorted(counts):
        if price > 0:
            handed = min(counts[worth], -(-price // worth))
            counts[worth] -= handed
            price -= handed * worth
    if price > 0:
        raise Refusal(f"the purse is {MONEY.show(price)} short")
    change = -price
    for worth in sorted(counts, reverse=True):
        count, change = divmod(change, worth)
        counts[worth] += count
    return {purse[worth]: count for worth, count in counts.items()}
