"""Spells and Arts (chapter 11)."""

from model.ambarquenta import holdings, origin, skills, tracks
from model.ambarquenta.base import CONSTANTS, constant, rules, values
from model.ambarquenta.bonuses import bonus
from model.ambarquenta.derived import fea
from model.ambarquenta.situational import beside
from model.expression import Expr, If, Named, at_most, before, contains, highest, joined, nearest, switch
from model.kinds import MODIFIER, SIGNED, TALLY, TEXT, Choice, choice
from model.lookups import Among, Band, Largest, Lookup, Total, Where

book = rules.book("spells")
detection = rules.book("detection")

table = rules.table("spells", "Spells and Arts")
name = table.input("name", "Spell or Art", Choice(options=book.names, open=True), page=302)
method = table.input(
    "method", "Cast as", choice("", "Art", "Wizardry", "Sorcery", "Necromancy"), page=291,
    help="Art for a spell in an Art's repertory. Left empty, the least corrupting way that the spell allows.",
)  # fmt: skip
own = skills.declare_ranks(table)
misc = table.input("misc", "Misc.", MODIFIER)


def of_spell(column: str) -> Expr:
    return Lookup(book[column], name)


is_art = table.test("is_art", before(name, ":").equals("Art"))
mildest = If(
    of_spell("wizardry") > 0,
    "Wizardry",
    If(
        contains(of_spell("methods"), "Sorcery") | ~contains(of_spell("methods"), "Necromancy"), "Sorcery", "Necromancy"
    ),
)
way = table.helper("way", table.typed_or(method, If(is_art, "Art", mildest)), TEXT)
in_repertory = table.test("in_repertory", way.equals("Art") & ~is_art)
realms = [table.helper(f"art_{number}", of_spell(f"art_{number}"), TEXT) for number in (1, 2)]
from_art = Named("Ranks in its Art", highest(*(Largest(own, Where(name, realm)) for realm in realms)))
held = table.result("held", "Ranks held", If(in_repertory, from_art, own), TALLY, page=303)
# Sorcerous Aptitude names a realm by its Art, but helps sorceries alone (p. 298).
aptitude = If(way.equals("Art"), "", joined(realms[0], " casting;", realms[1], " casting;"))
targets = table.helper("targets", joined(aptitude, name, ";Casting;All skills;All tests"), TEXT)
dark = table.helper("dark", If(way.equals("Necromancy") & (held > 0), 1, 0))
estranged = If(
    realms[0].equals("Art: Secret Fire") & (Total(dark) > 0), constant("Secret Fire for one who knows Necromancy"), 0
)
total = table.result(
    "total", "Total", fea + constant("Spell cutback") + held + bonus(targets) + estranged + misc, SIGNED,
    page=302, notes=beside(table.helper("note_targets", joined(targets, ";Spell effect;", name, " rank cost"), TEXT)),
)  # fmt: skip
unhindered = way.equals("Art") | (tracks.corruption_step >= CONSTANTS["Levels of a track"])
now = table.result(
    "now", "Now", total - If(unhindered, tracks.universal_penalty, tracks.physical_penalty), SIGNED, page=305
)
tn = table.result(
    "tn", "TN", If(of_spell("tn") > 0, of_spell("tn") + If(way.equals("Art"), bonus("Art TN"), 0), 0), TALLY, page=304
)
least_ranks = table.result(
    "least_ranks", "Needs", of_spell("least_ranks"), TALLY, page=304, help="Ranks needed to cast it."
)
table.result("casting_time", "Time", of_spell("casting_time"), TEXT)
table.result("range", "Range", of_spell("range"), TEXT)
table.result("duration", "Duration", of_spell("duration"), TEXT)
by_way = switch(way, {each: of_spell(each.lower()) for each in ("Wizardry", "Sorcery", "Necromancy")})
corruption = table.result("corruption", "Corr.", by_way, TALLY, page=306, help="Corruption points for each casting.")
# Learning a spell of Necromancy costs its Corruption once, and for good (p. 291).
lasting_corruption = values.helper("lasting_corruption", Total(table.helper("lasting", dark * corruption)))
summary = table.result("summary", "Effect", of_spell("summary"), TEXT)

table.helper("weighed", If(is_art, own * 2, If(in_repertory, 0, own)))
rank_sum = values.result(
    "spell_rank_sum", "Rank sum", Total(table["weighed"]), page=306, help="Ranks in Arts count double."
)
miles = values.result(
    "detection_miles", "Sensed within (miles)", Band(detection["miles"], detection["ranks"], rank_sum), page=306
)
share = origin.of_people("art_fraction")
art_limit = values.result(
    "art_rank_limit", "Art rank limit",
    If(share > 0, at_most(nearest(fea * share) + bonus("Art rank limit"), nearest(fea * 3 / 2)), 0),
    page=296,
)  # fmt: skip
# Each purchase of these edges adds its ranks, so their rows are summed.
learned = Total(holdings.held, Among(holdings.name, "Grimoire;Teachings"))
spell_ranks = values.result(
    "spell_ranks",
    "Spell ranks from edges",
    learned,
    page=296,
    help="From Grimoire and Teachings.",
    notes=beside("Spell ranks"),
)
weariness_change = values.result(
    "spell_weariness", "Change to spell weariness", bonus("Spell weariness"), MODIFIER, page=297
)
