"""Ambarquenta's steps of creation, its shop and its page for copying from paper, composed by hand."""

from collections.abc import Callable

from gui.sheet.composer import Composer
from model.games.sections import Page

COMPOSITIONS: dict[Page, Callable[[Composer], None]] = {}
