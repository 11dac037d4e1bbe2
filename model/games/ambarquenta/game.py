"""Puts Ambarquenta together: its rule modules in order, then its pages, checks and libraries."""

from model.games.ambarquenta import homemade, optional_rules, rulebook
from model.games.ambarquenta.character import (
    ability_levels,
    ages,
    attributes,
    bonuses,
    derived,
    magic,
    origin,
    size,
    skill_names,
    skills,
    standing,
)
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.character.derived import health
from model.games.ambarquenta.checks import checks
from model.games.ambarquenta.creation import (
    ability_prices,
    budgets,
    careers,
    concepts,
    ledger,
    occupations,
    paper,
    rank_prices,
)
from model.games.ambarquenta.creation.consequences import with_consequences
from model.games.ambarquenta.creation.generating.action import GENERATE
from model.games.ambarquenta.creation.libraries import LIBRARIES
from model.games.ambarquenta.creation.libraries.peoples import with_native_tongue
from model.games.ambarquenta.equipment import armour, gear, money, movement, protection, weapons
from model.games.ambarquenta.pages import profile, stat_block, trials
from model.games.ambarquenta.pages.creation_steps import STEPS
from model.games.ambarquenta.pages.from_paper import FROM_PAPER
from model.games.ambarquenta.pages.outfitting import SHOP
from model.games.ambarquenta.pages.progress import progress
from model.games.ambarquenta.pages.sheet_pages import ACTION_GROUPS, PAGES
from model.games.ambarquenta.play import (
    ambar,
    beasts,
    combat,
    conditions,
    corruption_track,
    due_tests,
    groups,
    growth,
    health_track,
    on_demand,
    penalties,
    recovery,
    tracks,
    weariness_track,
)
from model.games.ambarquenta.play.procedures import states
from model.games.ambarquenta.rulebook import rules
from model.games.ambarquenta.shop import goods
from model.games.catalogue import SAMPLES
from model.games.game import Game

# The order of the rules. Each module may read the fields of those before it.
rules.freeze(
    rulebook,
    money,
    homemade,
    optional_rules,
    paper,
    skill_names,
    occupations,
    origin,
    ability_levels,
    bonuses,
    ages,
    attributes,
    standing,
    size,
    skills,
    derived,
    armour,
    weapons,
    gear,
    combat,
    ability_prices,
    budgets,
    careers,
    tracks,
    conditions,
    due_tests,
    health_track,
    weariness_track,
    recovery,
    beasts,
    penalties,
    corruption_track,
    ambar,
    groups,
    magic,
    rank_prices,
    ledger,
    movement,
    protection,
    growth,
    concepts,
)

GAME = Game(
    "ambarquenta",
    rules,
    PAGES,
    checks,
    summary=[
        origin.people,
        health,
        combat.defence,
        combat.action_allowance,
        gear.gep_combat,
        movement.bmr_combat,
        health_track.health_level,
    ],
    signature=[attribute.total for attribute in PRIMARY.values()],
    samples=tuple(SAMPLES),
    steps=STEPS,
    tools=[SHOP],
    found_in_tools={SHOP: goods.names_on_sale},
    from_paper=FROM_PAPER,
    start_copy=lambda document: document.with_values({paper.is_copied: True}),
    generate=GENERATE,
    with_consequences=with_consequences,
    start=lambda document: document.with_values(
        {origin.age: origin.book.entries[origin.COMMON.lower()]["starting_age"], optional_rules.open_ended: True}
    ),
    without_states=states.without_passing_states,
    budget=ledger.budget,
    begin_steps=with_native_tongue,
    progress=progress,
    libraries=LIBRARIES,
    stat_block=stat_block.stat_block,
    party_row=stat_block.party_row,
    describe=stat_block.describe,
    party_note=stat_block.party_note,
    profile=profile.profile,
    tracks=profile.TRACKS,
    alert=on_demand.alert,
    trials=trials.trials,
    concerns=profile.CONCERNS,
    action_groups=ACTION_GROUPS,
    roll_of=on_demand.roll_of,
    procedure_groups=on_demand.ProcedureGroups(),
)
