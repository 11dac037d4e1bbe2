"""Ambarquenta's pages, composed by hand. Each shows every field that the game lists for it."""

from gui.sheet.ambarquenta import combat, cover, gear, improvement, magic, play, skills
from model.games.ambarquenta.pages import sheet_pages

COMPOSITIONS = {
    sheet_pages.COVER: cover.compose,
    sheet_pages.GEAR_AND_MOVEMENT: gear.compose,
    sheet_pages.COMBAT: combat.compose,
    sheet_pages.MAGIC: magic.compose,
    sheet_pages.SKILL_SHEET: skills.compose,
    sheet_pages.PLAY: play.compose,
    sheet_pages.IMPROVEMENT: improvement.compose,
}
