"""The Feat die and the Success dice: what a throw comes to, and the exact odds."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from model.games.outcomes import Chances

EYE, GANDALF = 11, 12
DEGREES = ("Failure", "Success", "Great", "Extraord.")
MOST_SUCCESS_DICE = 12
HIGHEST_FACE_LOST_WHEN_WEARY = 3


class Pool(NamedTuple):
    success_dice: int
    bonus: int = 0
    is_weary: bool = False
    # 1 for the better of two Feat dice, and −1 for the worse.
    favour: int = 0

    @property
    def feat_dice(self) -> int:
        return 2 if self.favour else 1

    @property
    def notation(self) -> str:
        return f"{self.feat_dice}d12" + (f"+{self.success_dice}d6" if self.success_dice else "")

    def worth(self, face: int) -> int:
        return 0 if self.is_weary and face <= HIGHEST_FACE_LOST_WHEN_WEARY else face

    def feat(self, faces: Sequence[int]) -> int:
        ranked = sorted(faces, key=feat_rank)
        return ranked[0] if self.favour < 0 else ranked[-1]

    def thrown(self, faces: Sequence[int]) -> "Throw":
        successes = faces[self.feat_dice :]
        return Throw(
            self.feat(faces[: self.feat_dice]), self.bonus + sum(map(self.worth, successes)), successes.count(6)
        )


class Throw(NamedTuple):
    feat: int
    # All but the Feat die.
    rest: int
    sixes: int

    @property
    def total(self) -> int:
        return self.rest + feat_rank(self.feat)

    @property
    def is_epic(self) -> bool:
        return self.feat == GANDALF and self.sixes > 0

    def degree(self, tn: int) -> int:
        """The Gandalf rune always succeeds."""
        return 1 + min(self.sixes, 2) if self.feat == GANDALF or self.total >= tn else 0


def feat_rank(face: int) -> int:
    return 0 if face == EYE else face


@lru_cache(maxsize=500)
def chances(pool: Pool, tn: int) -> Chances:
    sums = Counter({(pool.bonus, 0): 1})
    for _ in range(pool.success_dice):
        following: Counter[tuple[int, int]] = Counter()
        for ((total, sixes), ways), face in product(sums.items(), range(1, 7)):
            following[total + pool.worth(face), min(sixes + (face == 6), 2)] += ways
        sums = following
    feats = Counter(map(pool.feat, product(range(1, 13), repeat=pool.feat_dice)))
    degrees: Counter[int] = Counter()
    for (feat, feat_ways), ((total, sixes), ways) in product(feats.items(), sums.items()):
        degrees[Throw(feat, total, sixes).degree(tn)] += feat_ways * ways
    return [(name, Fraction(degrees[number], degrees.total())) for number, name in enumerate(DEGREES)]
