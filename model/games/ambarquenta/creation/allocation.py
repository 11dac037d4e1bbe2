"""Splits purchases over the pools that may pay for them. Where a legal split exists, it is found."""

from collections import Counter, deque
from collections.abc import Hashable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

Pool = TypeVar("Pool", bound=Hashable)


class Demand(NamedTuple, Generic[Pool]):
    picks: int
    # Tiers of pools, the preferred first.
    tiers: tuple[tuple[Pool, ...], ...]


def pay_from_richest(pools: Sequence[Pool], picks: int, left: dict[Pool, int]) -> dict[Pool, int]:
    """Takes as many of the picks out of `left` as it has; gives each pool's share.

    The richest pools are drawn down level with each other, so that one more purchase moves what is left only a little.
    """
    shares = dict.fromkeys(pools, 0)
    while picks > 0 and (top := max(left[pool] for pool in pools)) > 0:
        richest = [pool for pool in pools if left[pool] == top]
        next_level = max([0, *(left[pool] for pool in pools if left[pool] < top)])
        share = min(top - next_level, max(picks // len(richest), 1))
        for pool in richest[:picks]:
            shares[pool] += share
            left[pool] -= share
            picks -= share
    return shares


def allocate(supply: Mapping[Pool, int], demands: Sequence[Demand[Pool]]) -> list[Counter[Pool]]:
    """What each pool pays of each demand. What no pool can pay is left out."""
    left = Counter(supply)
    # Demands on the same pools are one node of the flow, which keeps the search small for any number of them.
    groups: dict[tuple[Pool, ...], Counter[Pool]] = {}
    owed: Counter[tuple[Pool, ...]] = Counter()
    for picks, tiers in sorted(demands, key=lambda demand: sum(map(len, demand.tiers))):
        pools = sum(tiers, ())
        paid = groups.setdefault(pools, Counter())
        for tier in tiers:
            if picks:
                shares = pay_from_richest(tier, picks, left)
                paid.update(shares)
                picks -= sum(shares.values())
        owed[pools] += picks
    for pools, picks in owed.items():
        while picks and (moved := make_room(pools, picks, groups, left)):
            picks -= moved
    return [take(groups[sum(tiers, ())], picks) for picks, tiers in demands]


def make_room(
    wanted: tuple[Pool, ...], picks: int, groups: dict[tuple[Pool, ...], Counter[Pool]], left: Counter[Pool]
) -> int:
    """Pays `wanted` by moving other payments along the shortest chain that ends in a pool with picks to spare."""
    came_from: dict[Pool, tuple[tuple[Pool, ...], Pool | None]] = dict.fromkeys(wanted, (wanted, None))
    queue = deque(wanted)
    while queue:
        pool = queue.popleft()
        if left[pool] > 0:
            chain: list[tuple[Counter[Pool], Pool, Pool | None]] = []
            at: Pool | None = pool
            while at is not None:
                group, source = came_from[at]
                chain.append((groups[group], at, source))
                at = source
            moved = min(picks, left[pool], *(paid[source] for paid, _, source in chain if source is not None))
            left[pool] -= moved
            for paid, target, source in chain:
                paid[target] += moved
                if source is not None:
                    paid[source] -= moved
            return moved
        for group, paid in groups.items():
            for other in group:
                if paid[pool] and other not in came_from:
                    came_from[other] = (group, pool)
                    queue.append(other)
    return 0


def take(paid: Counter[Pool], picks: int) -> Counter[Pool]:
    """One demand's part of its group's payments, from a single pool if one suffices."""
    part: Counter[Pool] = Counter()
    for pool, held in paid.most_common():
        if share := min(picks, held):
            part[pool] = share
            paid[pool] -= share
            picks -= share
    return part
