"""One test for several characters, which the Turambar rolls unseen (p. 215)."""

from collections.abc import Mapping, Sequence

from model.engine.numbers import Number
from model.engine.rules_data import check_name
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import skills
from model.games.ambarquenta.character.derived import TESTED
from model.games.ambarquenta.pages.stat_block import SECRET_SKILLS
from model.games.ambarquenta.play import penalties
from model.games.ambarquenta.play.procedures import rolling
from model.games.ambarquenta.play.procedures.subjects import USABLE_UNTRAINED, attribute_subject
from model.games.ambarquenta.play.success_levels import level_in_words
from model.games.procedures import Procedure, Run

USUAL = (*SECRET_SKILLS, *(check_name(name, TESTED, "attribute") for name in ("Insight", "Wisdom")))


def total_now(sheet: Sheet, subject: str) -> Number | None:
    """None for a skill that the character cannot use."""
    if subject in TESTED:
        return attribute_subject(sheet, subject).now
    wide = sheet if sheet.find(skills.name, subject) is not None else skills.with_untrained(sheet, [subject])
    row = wide.find(skills.name, subject)
    return wide.get(penalties.skill_now, row) if row is not None and skills.usable(wide, row) else None


def usual_totals(sheet: Sheet) -> Mapping[str, Number | None]:
    wide = skills.with_untrained(sheet, SECRET_SKILLS)
    return {subject: total_now(wide, subject) for subject in USUAL}


def subjects(sheets: Sequence[Sheet]) -> list[str]:
    own = {name for sheet in sheets for name in sheet.column(skills.name) if name}
    return list(dict.fromkeys((*USUAL, *TESTED, *sorted({*own, *USABLE_UNTRAINED}))))


def verdict(result: rolling.Result) -> str:
    return level_in_words(result.level).words if result.level else "a bare success"


def secret_roll(run: Run) -> None:
    run.step("What is tested")
    subject = run.choose("subject", "Test", subjects([actor.sheet for actor in run.actors]))
    tn = run.number("tn", "Target number, if any") or None
    modifier = run.number("modifier", "Modifier", is_minor=True)
    run.say("secret", "In secret, {subject}{against}.", subject=subject, against=f" against {tn}" if tn else "")
    for place, actor in enumerate(run.actors):
        run.step(actor.name)
        total = actor.sheet.cached(usual_totals)[subject] if subject in USUAL else total_now(actor.sheet, subject)
        if total is None:
            run.say("unskilled", "{name} cannot try it.", name=actor.name)
            continue
        test = rolling.Test(f"roll_{place}", [(subject, total), ("modifier", modifier)], tn, is_secret=True)
        result = rolling.roll_test(run, actor, test)
        level = verdict(result) if tn else "a fumble" if result.is_fumble else ""
        template = "{name} {total:figure}, {level}." if level else "{name} {total:figure}."
        run.say("secret_result", template, name=actor.name, total=result.total, level=level, place=place)


SECRET_ROLL = Procedure("Secret roll", secret_roll, "Note it in the log")
