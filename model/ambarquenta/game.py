"""Ambarquenta, as the rest of the program sees it."""

from model.ambarquenta import bonuses, combat, gear, ledger, movement, origin, stat_block, tracks
from model.ambarquenta.actions.making import GENERATE
from model.ambarquenta.attributes import PRIMARY
from model.ambarquenta.base import rules
from model.ambarquenta.checks import checks
from model.ambarquenta.derived import health
from model.ambarquenta.follow import follow
from model.ambarquenta.library import LIBRARIES
from model.ambarquenta.pages import PAGES
from model.ambarquenta.steps import STEPS
from model.game import SAMPLES, Game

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
        tracks.health_level,
    ],
    signature=[attribute.total for attribute in PRIMARY.values()],
    samples=tuple(SAMPLES),
    steps=STEPS,
    generate=GENERATE,
    follow=follow,
    start=lambda document: document.with_values(
        {origin.age: origin.book.entries[origin.COMMON.lower()]["starting_age"]}
    ),
    without_states=lambda document: document.with_rows(bonuses.states, ()),
    budget=ledger.budget,
    libraries=LIBRARIES,
    stat_block=stat_block.stat_block,
    party_row=stat_block.party_row,
    describe=stat_block.describe,
    party_note=stat_block.party_note,
)
