"""One test: the dice, the level of success, Ambar afterwards, and the exact odds (pp. 197, 215-220)."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from model.engine.numbers import Number, rounded, signed
from model.engine.sheet import Sheet
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character.conditional_effects import effects_on, standing_amount
from model.games.ambarquenta.character.derived import TESTED
from model.games.ambarquenta.character.skill_names import book_skill
from model.games.ambarquenta.character.targets import check_targets
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import ambar
from model.games.ambarquenta.play.procedures import gifts
from model.games.ambarquenta.play.success_levels import MOST_LEVELS, failing_roll, level_name, success_level
from model.games.outcomes import Chances
from model.games.procedures import Actor, Run
from model.games.questions import Option

AMBAR_ROLL = check_targets("Ambar roll")
OPEN_UPWARDS = check_targets("Open-ended high roll")
OPEN_DOWNWARDS = check_targets("Open-ended low roll")
SURE_AMBAR = check_targets("Automatic Ambar successes")
USES_AT_ONCE = check_targets("Ambar uses at once")
FACES = range(1, 11)


class Test(NamedTuple):
    # Of its dice. Its other answers have keys that begin with this one.
    key: str
    # What the bonus is made of, each with its words. The first is called by the name of the skill or the attribute.
    terms: Sequence[tuple[str, Number]]
    # None where the result is to be held against another's.
    tn: Number | None
    # Two dice that come to this or less fail, whatever the total.
    fumble: int = 0
    is_best_of_three: bool = False
    # The player does not know of it, and so cannot spend Ambar on it.
    is_secret: bool = False
    # Gives further chances to show, from the bonus and the TN as the player may have overruled them.
    further_odds: Callable[[Number, Number], Sequence[tuple[Fraction, str]]] = lambda bonus, tn: ()

    @property
    def bonus(self) -> Number:
        return sum(amount for _, amount in self.terms)

    @property
    def subject(self) -> str:
        """Empty if it is neither a skill nor an attribute of the book."""
        return next((name for name, _ in self.terms[:1] if name in TESTED or book_skill(name)), "")


class Result(NamedTuple):
    total: Number
    # Against the TN; 0 is a bare success.
    level: int
    # The two dice that count.
    pair: tuple[int, int]
    is_fumble: bool
    # As the player may have overruled it.
    tn: Number | None

    @property
    def is_doubles(self) -> bool:
        return self.pair[0] == self.pair[1]

    @property
    def is_success(self) -> bool:
        return self.level >= 0


class Manner(NamedTuple):
    """All but the figures that decides how the dice fall out."""

    fumble: int
    is_best_of_three: bool
    # The rolls from which a further die is added, and up to which one is taken off; None without that rule.
    open_ends: tuple[Number, Number] | None
    doubles: str


def manner_of(sheet: Sheet, test: Test) -> Manner:
    fumble = max(test.fumble, failing_roll(sheet))
    open_ends = (
        CONSTANTS.roll_that_is_open_upwards + standing_amount(sheet, OPEN_UPWARDS),
        CONSTANTS.roll_that_is_open_downwards + standing_amount(sheet, OPEN_DOWNWARDS),
    )
    is_best_of_three = test.is_best_of_three or gifts.keeps_best_two(sheet, test.subject)
    return Manner(
        fumble, is_best_of_three, open_ends if sheet[optional_rules.open_ended] else None, sheet[optional_rules.doubles]
    )


def kept_pair(faces: Sequence[int]) -> tuple[int, int]:
    second, best = sorted(faces)[-2:]
    return second, best


def open_end(manner: Manner, pair: tuple[int, int]) -> int:
    """1 where a further die is added, and −1 where one is taken off. A fumble overrides it."""
    if manner.open_ends is None or sum(pair) <= manner.fumble:
        return 0
    upwards, downwards = manner.open_ends
    if sum(pair) >= upwards:
        return 1
    return -1 if sum(pair) <= downwards else 0


def level_of(manner: Manner, pair: tuple[int, int], margin: Number) -> int:
    level = success_level(margin)
    if sum(pair) <= manner.fumble:
        level = min(level, -1)
    counts = manner.doubles == "always" or (manner.doubles == "on 6 and 6" and pair == (6, 6))
    if counts and pair[0] == pair[1]:
        level += 1 if level >= 0 else -1
    return level


def further_dice(depth: int) -> list[tuple[int, Fraction]]:
    """What they add, with its chance. After so many tens in a row, more of them change no level that is told apart."""
    sums = [(10 * tens + face, Fraction(1, 10 ** (tens + 1))) for tens in range(depth) for face in range(1, 10)]
    return [*sums, (10 * depth, Fraction(1, 10**depth))]


@lru_cache(maxsize=1000)
def level_chances(manner: Manner, needed: Number) -> Chances:
    pairs = Counter(map(kept_pair, product(FACES, repeat=3 if manner.is_best_of_three else 2)))
    further = further_dice(min(int(max(needed, -needed)) // 10 + 5, 40))
    chances = dict.fromkeys(range(-MOST_LEVELS, MOST_LEVELS + 1), Fraction(0))
    for pair, ways in pairs.items():
        sign = open_end(manner, pair)
        for more, chance in further if sign else [(0, Fraction(1))]:
            level = level_of(manner, pair, sum(pair) + sign * more - needed)
            chances[max(-MOST_LEVELS, min(level, MOST_LEVELS))] += chance * ways / pairs.total()
    return [(level_name(level), chance) for level, chance in chances.items()]


def odds(sheet: Sheet, test: Test) -> Chances:
    """From the worst level to the best."""
    return () if test.tn is None else level_chances(manner_of(sheet, test), test.tn - test.bonus)


def share_of_successes(chances: Chances) -> Fraction:
    return sum((chance for _, chance in chances[MOST_LEVELS:]), Fraction(0))


def chance_of_success(sheet: Sheet, test: Test) -> Fraction:
    return share_of_successes(odds(sheet, test))


def throw(run: Run, manner: Manner, key: str) -> tuple[tuple[int, int], int]:
    """The pair that counts, and the roll with its further dice."""
    pair = kept_pair(run.roll(key, "Dice", "3d10" if manner.is_best_of_three else "2d10"))
    roll = sum(pair)
    sign = open_end(manner, pair)
    while sign:
        face = run.total(f"{key}_further", "Add a die" if sign > 0 else "Take off a die", "1d10")
        roll += sign * face
        sign = sign if face == 10 else 0
    return pair, roll


def highest_ambar_roll(sheet: Sheet) -> Number:
    highest: Number = sheet[ambar.current_ambar] - standing_amount(sheet, AMBAR_ROLL)
    return highest


def chance_of_ambar(sheet: Sheet) -> Fraction:
    highest = highest_ambar_roll(sheet)
    return Fraction(sum(first + second <= highest for first, second in product(FACES, FACES)), len(FACES) ** 2)


def passes_ambar_test(run: Run, actor: Actor, key: str) -> bool:
    for effect in effects_on(actor.sheet, SURE_AMBAR):
        if run.flag(f"{key}_sure", f"Pass by {effect.source}"):
            return True
    roll = run.total(f"{key}_test", f"Ambar test, {highest_ambar_roll(actor.sheet)} or less", "2d10")
    if roll > highest_ambar_roll(actor.sheet):
        run.say("ambar_fails", "The Ambar test fails with {roll}.", roll=roll)
        return False
    return True


def require_ambar(run: Run, actor: Actor, key: str, cost: int) -> None:
    if cost > actor[ambar.current_ambar]:
        run.forbid(f"{key}_too_little", f"{actor.name} has only {actor[ambar.current_ambar]} Ambar")


def spend_ambar(run: Run, actor: Actor, cost: int) -> None:
    actor.add(ambar.ambar_spent, cost)
    run.say("ambar", "{name} spends {cost} Ambar.", name=actor.name, cost=cost)


def try_ambar(run: Run, actor: Actor, key: str, cost: int) -> bool:
    """A test that fails costs nothing. Paying from the basic score too needs no test (p. 197)."""
    require_ambar(run, actor, key, cost)
    if run.flag(f"{key}_for_good", "For good, without a test", is_minor=True):
        actor.add(ambar.ambar_burnt, cost)
        run.say_for_good(actor, "ambar", "{name} gives up {cost} Ambar for good.", name=actor.name, cost=cost)
        return True
    is_passed = passes_ambar_test(run, actor, key)
    if is_passed:
        spend_ambar(run, actor, cost)
    return is_passed


def ask_use_of_ambar(run: Run, actor: Actor, test: Test) -> tuple[str, int]:
    """The use, which is empty for none, and the bonus if it is one."""
    if not actor[ambar.current_ambar]:
        return "", 0
    bonuses = {
        f"bonus {source}".strip(): (source, amount)
        for source, amount in gifts.ambar_bonuses(actor.sheet, test.subject).items()
    }
    options = [Option("", f"Not used ({rounded(100 * chance_of_ambar(actor.sheet))} % to work)")]
    for use, (source, amount) in bonuses.items():
        options.append(Option(use, f"+{amount}{source and f' by {source}'}, for {CONSTANTS.ambar_for_a_bonus} Ambar"))
    options.append(Option("again", f"Roll again, for {CONSTANTS.ambar_for_rolling_again} Ambar"))
    use = run.choose(f"{test.key}_ambar", "Ambar", options)
    if use in bonuses and (bar := gifts.bar_to_ambar_bonus(actor.sheet, test.subject)):
        run.forbid(f"{test.key}_ambar_barred", f"{bar} allows no bonus from Ambar on this test")
    return use, bonuses[use][1] if use in bonuses else 0


def throw_with_ambar(
    run: Run, actor: Actor, test: Test, manner: Manner, foe: Actor | None
) -> tuple[tuple[int, int], int, Number]:
    """The pair, the roll and the bonus from Ambar. Only the Blessed may use it more than once (pp. 150, 197)."""
    pair, roll = throw(run, manner, test.key)
    key = f"{test.key}_ambar"
    gained: Number = 0
    if test.is_secret:
        return pair, roll, gained
    with run.in_view_of_the_outcome():
        is_forced = (
            foe
            and foe[ambar.current_ambar]
            and run.flag(f"{key}_forced", f"{foe.name} spends Ambar on a new roll", is_minor=True)
        )
        if foe and is_forced and try_ambar(run, foe, f"{key}_forced", CONSTANTS.ambar_for_rolling_again):
            pair, roll = throw(run, manner, f"{test.key}_forced")
        for _ in range(int(standing_amount(actor.sheet, USES_AT_ONCE, "set")) or 1):
            use, bonus = ask_use_of_ambar(run, actor, test)
            if not (
                use
                and try_ambar(
                    run, actor, key, CONSTANTS.ambar_for_a_bonus if bonus else CONSTANTS.ambar_for_rolling_again
                )
            ):
                break
            if bonus:
                gained += run.figure(f"{key}_bonus", "Bonus from Ambar", bonus)
            else:
                # Of one's own two rolls the better stands.
                throws = ((pair, roll), throw(run, manner, f"{test.key}_again"))
                pair, roll = max(throws, key=lambda own: (sum(own[0]) > manner.fumble, own[1]))
    return pair, roll, gained


def roll_test(run: Run, actor: Actor, test: Test, foe: Actor | None = None) -> Result:
    """Within the step that the caller has begun. The caller says what comes of it. A `foe` may force a new roll."""
    manner = manner_of(actor.sheet, test)
    bonus = run.figure(f"{test.key}_bonus", "Bonus", test.bonus)
    tn = None if test.tn is None else run.figure(f"{test.key}_tn", "Target number", test.tn)
    terms = ", ".join(f"{words} {signed(amount)}" for words, amount in test.terms if amount)
    run.work("terms", "{terms}", terms=terms, bonus=bonus)
    run.current.chances = () if tn is None else level_chances(manner, tn - bonus)
    run.current.chance_of_success = None if tn is None else share_of_successes(run.current.chances)
    run.current.further_odds = () if tn is None else test.further_odds(bonus, tn)
    pair, roll, gained = throw_with_ambar(run, actor, test, manner, foe)
    bonus += gained
    total = roll + bonus
    level = level_of(manner, pair, 0 if tn is None else total - tn)
    run.current.outcome = MOST_LEVELS + max(-MOST_LEVELS, min(level, MOST_LEVELS))
    template = "dice {roll} {bonus:signed} = {total:figure}" + ("" if tn is None else ", against {tn:figure}")
    run.work(test.key, template, roll=roll, bonus=bonus, total=total, tn=tn, level=level)
    if sum(pair) <= manner.fumble:
        run.work("fumbled", "dice of {most} or less fail, whatever the total", most=manner.fumble)
    return Result(total, level, pair, sum(pair) <= manner.fumble, tn)
