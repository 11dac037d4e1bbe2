"""How bad input is turned down."""

from __future__ import annotations


class Refusal(Exception):
    """Bad input. The message names the cause in the player's terms."""


class TooLong(Refusal):
    """A text past its limit. It may be much work, so an editor keeps it until it is shortened."""


def quoted(raw: object) -> str:
    text = " ".join(str(raw).split())
    return f"“{text[:40]}{'…' if len(text) > 40 else ''}”"
