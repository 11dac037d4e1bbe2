"""The codes of Table 9.16, such as S2: a severity and a level (pp. 226-227)."""

from typing import NamedTuple

MINOR, SERIOUS, GRIEVOUS, DEADLY = "M", "S", "G", "D"
SEVERITY_WORDS = {MINOR: "minor", SERIOUS: "serious", GRIEVOUS: "grievous", DEADLY: "deadly"}
HIGHEST_LEVEL = 5


class Injury(NamedTuple):
    severity: str
    level: int

    def __str__(self) -> str:
        return self.severity if self == DEATH else f"{self.severity}{self.level}"


# Its level puts any quick NPC out of the fight.
DEATH = Injury("Death", 99)


def injury_coded(code: str) -> Injury:
    return DEATH if code == DEATH.severity else Injury(code[0], int(code[1:]))


def survived(severity: str) -> str:
    """A deadly injury that does not kill is a grievous one."""
    return GRIEVOUS if severity == DEADLY else severity


def subdued(injury: Injury) -> Injury:
    """Subdual damage is never deadly."""
    return Injury(GRIEVOUS, HIGHEST_LEVEL) if injury == DEATH else injury._replace(severity=survived(injury.severity))
