"""A party as text or JSON: where it stands, then its members, then its foes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from export.text import json_report
from export.text.stat_block import stat_block
from model.engine.sheet import Sheet
from model.games import party


class Company(NamedTuple):
    party: Sheet
    members: Sequence[Sheet]
    foes: Sequence[Sheet]
    # The words for each who cannot be read.
    absences: Sequence[str] = ()


def as_text(company: Company) -> str:
    sheet = company.party
    head = [f"PARTY: {sheet.name}", f"CLOCK: {party.Time.at(sheet[party.clock])}"]
    if sheet[party.fight_round]:
        head.append(f"FIGHT: round {sheet[party.fight_round]}")
    parts = ["\n".join(head)]
    for title, side in (("MEMBERS", company.members), ("FOES", company.foes)):
        if side:
            parts += [f"== {title} ==", *map(stat_block, side)]
    return "\n\n".join(parts)


def as_data(company: Company) -> dict[str, Any]:
    return {
        "party": company.party.name,
        "clock": company.party[party.clock],
        "round": company.party[party.fight_round],
        "members": [json_report.as_data(sheet, []) for sheet in company.members],
        "foes": [json_report.as_data(sheet, []) for sheet in company.foes],
        "missing": list(company.absences),
    }
