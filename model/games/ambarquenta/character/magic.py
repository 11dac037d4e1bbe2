"""Spells and Arts (chapter 11)."""

from model.engine.expression import Expr, If, Named
from model.engine.functions import at_most, before, contains, highest, joined, nearest, switch
from model.engine.lookups import Among, BandLookup, Largest, Lookup, Total, Where
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.engine.value_types import MODIFIER, SIGNED, TALLY, TEXT, Choice, choice
from model.games.ambarquenta.character import ability_levels, origin, skills
from model.games.ambarquenta.character.bonuses import bonus, modified
from model.games.ambarquenta.character.conditional_effects import conditional_notes
from model.games.ambarquenta.character.derived import fea
from model.games.ambarquenta.constants import CONSTANTS, constant
from model.games.ambarquenta.creation.everyday_words import everyday_words
from model.games.ambarquenta.play import corruption_track, penalties
from model.games.ambarquenta.rulebook import rules, values

book = rules.book("spells")
necromancies = rules.book("necromancies")
detection = rules.book("detection")

table = rules.table("spells", "Spells and Arts")
name = table.input(
    "name",
    "Spell or Art",
    Choice(options=book.names, open=True, other_words=everyday_words),
    page=302,
    page_of=lambda name: book.entries.get(name.lower(), {}).get("page"),
)
method = table.input(
    "method",
    "Cast as",
    choice("", "Art", "Wizardry", "Sorcery", "Necromancy"),
    page=291,
    help="Art for a spell in an Art's repertory. Left empty, the least corrupting way that is open.",
)
names_an_art = before(name, ":").equals("Art")
own = skills.declare_ranks(table, are_taught=~names_an_art)
misc = table.input("misc", "Misc.", MODIFIER)


def of_spell(column: str) -> Expr:
    return Lookup(book[column], name)


def is_open_art(sheet: Sheet, art: str) -> bool:
    arts = split_list(origin.people_row(sheet)["arts"])
    return ("any" in arts or art in arts) and not origin.is_barred(sheet, art)


def is_open_way(entry: Row, way: str) -> bool:
    """Whether a spell can be cast in this way. The Enemy's servants know Necromancy as an Art (p. 301)."""
    ways = split_list(entry["methods"])
    return not ways or way in ways or (way == "Art" and ways == ["Necromancy"])


is_art = table.condition("is_art", names_an_art)
realms = [table.helper(f"art_{number}", of_spell(f"art_{number}"), TEXT) for number in (1, 2)]
from_art = table.helper(
    "from_art", Named("Ranks in its Art", highest(*(Largest(own, Where(name, realm)) for realm in realms)))
)
methods = of_spell("methods")
is_only_dark = contains(methods, "Necromancy") & ~contains(methods, "Sorcery")
mildest = If(of_spell("wizardry") > 0, "Wizardry", If(is_only_dark, "Necromancy", "Sorcery"))
# A spell without ranks of its own goes through its Art, where the character has that (p. 303).
is_of_an_art = (from_art > 0) & own.equals(0) & (contains(methods, "Art") | methods.equals(""))
way = table.helper("way", If(is_art, "Art", table.typed_or(method, If(is_art | is_of_an_art, "Art", mildest))), TEXT)
in_repertory = table.condition("in_repertory", way.equals("Art") & ~is_art)


def in_this_way(column: str, usual: Expr) -> Expr:
    """Some spells have another realm, or are harder, as Necromancy (pp. 311, 317-318)."""
    return If(way.equals("Necromancy"), Lookup(necromancies[column], name, usual), usual)


realm = table.helper("realm", in_this_way("realm", realms[0]), TEXT)
held = table.result("held", "Ranks held", If(in_repertory, from_art, own), TALLY, page=303)
# Sorcerous Aptitude names a realm by its Art, but helps sorceries alone (p. 298).
aptitude_targets = table.helper("aptitude_targets", joined(realm, " casting;", realms[1], " casting"), TEXT)
aptitude = If(way.equals("Art"), 0, at_most(bonus(aptitude_targets), constant("most_from_sorcerous_aptitude")))
targets = table.helper("targets", joined(name, ";Casting;All skills;All tests"), TEXT)
dark = table.helper("dark", If(way.equals("Necromancy") & (held > 0), 1, 0))
estranged = If(
    realm.equals("Art: Secret Fire") & (Total(dark) > 0), constant("secret_fire_for_one_who_knows_necromancy"), 0
)
total = table.result(
    "total",
    "Total",
    fea + constant("spell_cutback") + held + bonus(targets) + aptitude + estranged + misc,
    SIGNED,
    page=302,
    notes=conditional_notes(table.helper("note_targets", joined(targets, ";Spell effect;", name, " rank cost"), TEXT)),
)
unhindered = way.equals("Art") | (corruption_track.corruption_step >= CONSTANTS.levels_of_a_track)
now = table.result(
    "now", "Now", total - If(unhindered, penalties.on_other_tests, penalties.on_physical_tests), SIGNED, page=305
)
listed_tn = in_this_way("tn", of_spell("tn"))
tn = table.result(
    "tn", "TN", If(listed_tn > 0, listed_tn + If(way.equals("Art"), bonus("Art TN"), 0), 0), TALLY, page=304
)
least_ranks = table.result(
    "least_ranks",
    "Needs",
    in_this_way("least_ranks", of_spell("least_ranks")),
    TALLY,
    page=304,
    help="Ranks needed to cast it.",
)
casting_time = table.result("casting_time", "Time", of_spell("casting_time"), TEXT)
# p. 161
is_halved = (modified("Spell range", 1) < 1) & ~of_spell("attack_range_halved").equals("")
spell_range = table.result("range", "Range", If(is_halved, of_spell("attack_range_halved"), of_spell("range")), TEXT)
duration = table.result("duration", "Duration", of_spell("duration"), TEXT)
by_way = switch(way, {listed_way: of_spell(listed_way.lower()) for listed_way in ("Wizardry", "Sorcery", "Necromancy")})
corruption = table.result("corruption", "Corr.", by_way, TALLY, page=306, help="Corruption points for each casting.")
# Learning a spell of Necromancy costs its Corruption once, and for good (p. 291).
lasting_corruption = values.helper("lasting_corruption", Total(table.helper("lasting", dark * corruption)))
summary = table.result("summary", "Effect", of_spell("summary"), TEXT)

table.helper("weighed", If(is_art, own * 2, If(in_repertory, 0, own)))
rank_sum = values.result(
    "spell_rank_sum", "Rank sum", Total(table["weighed"]), page=306, help="Ranks in Arts count double."
)
miles = values.result(
    "detection_miles", "Sensed within (miles)", BandLookup(detection["miles"], detection["ranks"], rank_sum), page=306
)
share = origin.of_people("art_fraction")
art_limit = values.result(
    "art_rank_limit",
    "Art rank limit",
    If(share > 0, at_most(nearest(fea * share) + bonus("Art rank limit"), nearest(fea * 3 / 2)), 0),
    page=296,
)
# Each purchase of these edges adds its ranks, so their rows are summed.
learned = Total(ability_levels.held, Among(ability_levels.name, "Grimoire;Teachings"))
spell_ranks = values.result(
    "spell_ranks",
    "Spell ranks from edges",
    learned,
    page=296,
    help="From Grimoire and Teachings.",
    notes=conditional_notes("Spell ranks"),
)
weariness_change = values.result(
    "spell_weariness", "Change to spell weariness", bonus("Spell weariness"), MODIFIER, page=297
)
