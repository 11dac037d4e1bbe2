"""The pick ledger and the checks."""

from collections import Counter
from itertools import product
from random import Random

from model.games.ambarquenta.character import ability_levels
from model.games.ambarquenta.creation.allocation import Demand, allocate
from model.games.game import checks_of, game_of
from tests.support.build import change, get, make, sample, values_of, warnings

POOLS = "abc"
LEFT = "youth_left_physical youth_left_general youth_left_mental"


def splits(picks, pools):
    return [
        Counter(dict(zip(pools, parts, strict=True)))
        for parts in product(range(picks + 1), repeat=len(pools))
        if sum(parts) == picks
    ]


def test_a_legal_split_is_found_whenever_brute_force_finds_one():
    random, verdicts = Random(1), Counter()
    for _ in range(400):
        supply = Counter({pool: random.randint(0, 5) for pool in POOLS})
        wishes = [(random.randint(1, 3), tuple(random.sample(POOLS, random.randint(1, 2)))) for _ in range(4)]
        possible = any(sum(split, Counter()) <= supply for split in product(*(splits(*wish) for wish in wishes)))
        payments = allocate(supply, [Demand(picks, (pools,)) for picks, pools in wishes])
        assert sum(payments, Counter()) <= supply
        assert all(set(+paid) <= set(pools) for paid, (_, pools) in zip(payments, wishes, strict=True))
        assert all(paid.total() == picks for paid, (picks, _) in zip(payments, wishes, strict=True)) == possible
        verdicts[possible] += 1
    assert min(verdicts[True], verdicts[False]) > 50


def test_a_pinned_class_pays():
    # Two ranks of an average skill cost 2 + 3 picks in youth (p. 72), and Wary costs 20.
    start = values_of(make(), LEFT)
    pinned = make(
        skills=[{"name": "Climb", "youth": 2, "pinned": "physical"}], abilities=[{"name": "Wary", "pinned": "general"}]
    )
    assert [a - b for a, b in zip(start, values_of(pinned, LEFT), strict=True)] == [5, 20, 0]


def test_overspending_warns_and_leads_to_its_field():
    sheet = make(basic_strength=20, basic_wits=20, basic_will=20, skills=[{"name": "Climb", "youth": 40}])
    checks = {check.cell.field.key: check.message for check in checks_of(sheet)}
    assert "overspent" in checks["attribute_points_left"]
    assert "overspent" in checks["youth_left_physical"]
    assert "This culture allows" in checks["youth"]


def test_a_character_entered_from_ranks_has_no_warning_about_picks():
    assert "picks" not in warnings(sample("gori"))
    assert get(sample("gori"), "youth_left_physical") == ""


def test_a_package_brings_its_skills_and_takes_them_away_again():
    blank = make()
    thief = game_of(blank).edited(blank, change(blank, occupations=[{"name": "Thief", "level": "Apprentice"}]).document)
    assert get(thief, "skills", "Observe", "package") == 4
    assert game_of(blank).edited(thief, change(thief, occupations=[]).document).document == blank.document


def test_every_ability_can_be_checked_at_every_level():
    for entry in ability_levels.book.fixed:
        sheet = change(
            sample("menelor"), abilities=[{"name": entry["name"], "level": max(entry["most_levels"], 1) + 1}]
        )
        assert entry["most_levels"] == 0 or entry["name"] == "Teachings" or "goes up to level" in warnings(sheet), (
            entry["name"]
        )
