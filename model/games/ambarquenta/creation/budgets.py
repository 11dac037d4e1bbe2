"""How many picks and free ranks each stage of life gives (pp. 36, 68-75)."""

from model.engine.expression import Expr, If, Named
from model.engine.fields import Field
from model.engine.functions import added, at_most, nearest, round_down
from model.engine.lookups import Lookup
from model.engine.value_types import TALLY, choice
from model.games.ambarquenta.character import ages, origin, standing
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.character.bonuses import bonus, modified
from model.games.ambarquenta.character.conditional_effects import conditional_notes
from model.games.ambarquenta.rulebook import ATTRIBUTES, CLASSES, rules, values

activities = rules.book("activity")
STAGES = ("youth", "apprenticeship", "veteran")
ATTRIBUTES_OF = {own: [name for name, row in ATTRIBUTES.items() if row["pick_class"] == own] for own in CLASSES}

veteran_years = values.input("veteran_years", "Years as a veteran", TALLY, page=74)
activity = values.input("activity", "Activity", choice(*activities.names), "regular", page=74)
experience_level = values.input(
    "experience_level", "Experience level", TALLY, page=75, help="Each gives one full set of picks."
)
rank_limit = values.result(
    "level_rank_limit", "Rank limit at this level", at_most(5 + 2 * experience_level, 15), page=75
)


def in_life(name: str) -> Expr:
    """A score as it stood before play began."""
    return Named(name, PRIMARY[name].inborn + PRIMARY[name].age)


effort = values.helper("veteran_effort", veteran_years * Lookup(activities["factor"], activity))
diligence = values.helper(
    "veteran_diligence", in_life("Will") / 33 * in_life("Vigour") / 33 / origin.of_people("veteran_factor")
)

full_set: dict[str, Field] = {}
picks: dict[tuple[str, str], Field] = {}
for pick_class in CLASSES:
    members = ATTRIBUTES_OF[pick_class]
    full_set[pick_class] = whole = values.result(
        f"picks_{pick_class}",
        f"{pick_class.capitalize()} picks",
        added(*(Named(name, PRIMARY[name].inborn) for name in members)),
        page=71,
    )
    by_years = added(*(round_down(in_life(name) * diligence * effort) for name in members))
    shares = (
        nearest(whole * ages.youth_share),
        nearest(whole * ages.apprenticeship_share),
        by_years + whole * experience_level,
    )
    for stage, rule in zip(STAGES, shares, strict=True):
        label = f"{stage.capitalize()} picks, {pick_class}"
        picks[stage, pick_class] = values.result(
            f"{stage}_picks_{pick_class}", label, rule, page=74 if stage == "veteran" else 68
        )

# They are picks of apprenticeship, of which a child has none (p. 68).
astute = If(ages.apprenticeship_share > 0, bonus("Skill picks"), 0)
skill_picks = values.result("skill_picks", "More picks for skills", astute, page=47)
fluent_ranks = values.helper("fluent_ranks", bonus("Language ranks"))
skilled_ranks = values.result("skilled_ranks", "Free ranks from Skilled", bonus("Skilled ranks"), page=47)
multiplier = Named("For each point of Wits", modified("Hobby multiplier", origin.of_people("hobby_multiplier")))
hobby_ranks = values.result(
    "hobby_ranks",
    "Language and hobby ranks",
    nearest(Named("Wits", PRIMARY["Wits"].inborn) * multiplier) + fluent_ranks,
    page=36,
    notes=conditional_notes("Skill ranks;Specialties"),
)
put_by = round_down(standing.starting_wealth * in_life("Will") / 100 * effort / origin.of_people("savings_factor"))
income_factor = values.helper("income_factor", modified("Income", 1))

advancement = {
    pick_class: values.input(
        f"advancement_{pick_class}",
        f"{pick_class.capitalize()} advancement picks",
        TALLY,
        page=203,
        changes_in_play=True,
    )
    for pick_class in CLASSES
}
