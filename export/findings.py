"""What a reader gives back: a document, and a report of what it wants the player to know."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from model.engine.document import Document

# Told what is being read. It may raise, to cancel.
Progress = Callable[[str], None]


class Finding(NamedTuple):
    where: str
    found: str
    message: str

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.where, self.found, self.message)))


class Imported(NamedTuple):
    document: Document
    findings: Sequence[Finding] = ()
