"""Dice: rolled on request, or typed in."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from model.engine.refusal import Refusal, quoted

MOST_DICE = 100


def sums_of(faces: Sequence[int], dice_in_a_roll: int) -> list[int]:
    """The totals of several rolls that were typed in one line."""
    return [sum(faces[start : start + dice_in_a_roll]) for start in range(0, len(faces), dice_in_a_roll)]


@dataclass(frozen=True)
class Dice:
    sides: tuple[int, ...]
    plus: int = 0

    @classmethod
    def of(cls, notation: str) -> "Dice":
        """Reads 2d10, 2d6+6 or d12+3d6."""
        # A space between two digits must not join them.
        text = re.sub(r"(?<!\d)\s+|\s+(?!\d)", "", notation.lower())
        term = r"(\d{0,3}d[1-9]\d{0,2}|\d{1,4})"
        if len(text) > 60 or not re.fullmatch(rf"{term}(\+{term}|-\d{{1,4}})*", text):
            raise Refusal(f"{quoted(notation)} is not a roll such as 2d6+1")
        sides = tuple(int(size) for count, size in re.findall(r"(\d*)d(\d+)", text) for _ in range(int(count or 1)))
        if len(sides) > MOST_DICE:
            raise Refusal(f"a roll has at most {MOST_DICE} dice")
        return cls(sides, sum(int(part) for part in re.findall(r"[+-]?[\dd]+", text) if "d" not in part))

    def __str__(self) -> str:
        groups = [f"{count}d{size}" for size, count in Counter(self.sides).items()]
        return "+".join(groups) + (f"{self.plus:+}" if self.plus else "")

    def roll(self, random: Random) -> tuple[int, ...]:
        return tuple(random.randint(1, size) for size in self.sides)

    def total(self, random: Random) -> int:
        return sum(self.roll(random)) + self.plus

    def can_show(self, faces: Sequence[int]) -> bool:
        return len(faces) == len(self.sides) and all(
            1 <= face <= size for face, size in zip(faces, self.sides, strict=True)
        )

    def read(self, typed: str) -> tuple[int, ...]:
        """The faces that a player typed, one number for each die."""
        words = re.split(r"[\s,;+]+", typed.strip(" ,;+"))
        if not all(re.fullmatch(r"[0-9]{1,3}", word) for word in words):
            raise Refusal(f"{quoted(typed)} is not a list of dice, such as 7 3")
        if len(words) != len(self.sides):
            raise Refusal(f"type {len(self.sides)} {'number' if len(self.sides) == 1 else 'numbers'} for {self}")
        # Ten-sided and percentile dice show 0 for their top face.
        faces = tuple(
            int(word) or (size if size % 10 == 0 else 0) for word, size in zip(words, self.sides, strict=True)
        )
        for face, size in zip(faces, self.sides, strict=True):
            if not 1 <= face <= size:
                raise Refusal(f"a d{size} cannot show {face}")
        return faces

    def faces_making(self, total: int) -> tuple[int, ...]:
        """Any that come to this sum, without what the notation adds."""
        if not len(self.sides) <= total <= sum(self.sides):
            raise Refusal(f"{Dice(self.sides)} cannot come to {total}")
        faces: list[int] = []
        for number, size in enumerate(self.sides, 1):
            faces.append(min(size, total - sum(faces) - (len(self.sides) - number)))
        return tuple(faces)

    def ways(self) -> Counter[int]:
        """In how many ways each total comes up."""
        totals = Counter({self.plus: 1})
        for size in self.sides:
            following: Counter[int] = Counter()
            for total, count in totals.items():
                for face in range(1, size + 1):
                    following[total + face] += count
            totals = following
        return totals
