"""The names of all that an effect can change. A rule or an effect that uses another fails on load."""

from model.engine.rules_data import check_name, check_references, split_list
from model.games.ambarquenta import homemade
from model.games.ambarquenta.character.skill_names import SKILL_NAMES
from model.games.ambarquenta.rulebook import ATTRIBUTES, data

TARGETS = data("targets")
# These are offered for a temporary state or a home-made bonus.
SINGLE_TARGETS = [row["name"] for row in TARGETS if row["sort"] == "value"]
GROUP_TARGETS = (
    "All tests",
    "All skills",
    *(f"{category} skills" for category in homemade.CATEGORIES),
    "Attacks",
    "Parries",
    "Melee tests",
    "Ranged attacks",
    "Weapon damage",
    "Casting",
)
SKILLS = {*SKILL_NAMES, *(row["name"] for row in data("skills"))}
WHOLE_NAMES = {*(row["name"] for row in TARGETS if row["sort"] in ("value", "other")), *GROUP_TARGETS, *SKILLS}
# Other targets are a subject and one of its figures, as in "Longbow range" or "Fair picks".
FIGURES = [row["name"] for row in TARGETS if row["sort"] == "figure"]
SUBJECTS = {
    *WHOLE_NAMES,
    *ATTRIBUTES,
    *(row["name"] for row in TARGETS if row["sort"] == "subject"),
    *(row["name"] for file in ("abilities", "weapons", "spells") for row in data(file)),
    *(f"{row['ability']}/{row['name']}" for row in data("variants")),
}


def is_target(name: str) -> bool:
    """A specialty in brackets may follow a skill."""
    name = name.partition(" (")[0]
    subjects = (name.removesuffix(f" {figure}") for figure in FIGURES if name.endswith(f" {figure}"))
    return name in WHOLE_NAMES or any(subject in SUBJECTS for subject in subjects)


def check_targets(names: str) -> str:
    """Gives back the names, which semicolons separate."""
    for name in split_list(names):
        check_name(name, [name] if is_target(name) else [], "target")
    return names


check_references(data("effects"), "target", filter(is_target, {row["target"] for row in data("effects")}))
