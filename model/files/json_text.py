"""JSON as text, with a bound on its nesting."""

import json
from fractions import Fraction
from typing import Any

from model.engine.refusal import Refusal

DEEPEST = 30


def to_json(data: Any) -> str:
    def decimal(number: Fraction) -> int | float:
        return number.numerator if number.denominator == 1 else float(number)

    return json.dumps(data, indent=2, ensure_ascii=False, default=decimal) + "\n"


def from_json(content: bytes | str) -> Any:
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        raise Refusal(f"it is damaged or cut short (line {error.lineno}: {error.msg.lower()})") from error
    except RecursionError as error:
        raise Refusal(f"it is nested more than {DEEPEST} levels deep") from error
    except ValueError as error:
        raise Refusal("it is damaged: it is not readable text, or holds an endless number") from error
    level = [data]
    for _ in range(DEEPEST):
        nests = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        level = [inner for nest in nests for inner in nest]
    if level:
        raise Refusal(f"it is nested more than {DEEPEST} levels deep")
    return data
