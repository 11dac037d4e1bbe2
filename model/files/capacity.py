"""How much a character can hold. Within this, its file and its workbook can always be read back."""

from model.engine.document import Document
from model.engine.fields import Table
from model.engine.refusal import Refusal
from model.engine.rules_data import Row

MOST_ROWS_IN_ALL, MOST_LETTERS_IN_ALL = 2500, 3_000_000


def letters_in(row: Row) -> int:
    return sum(len(value) for value in row.values() if isinstance(value, str))


class Capacity:
    """It remembers the size of each list, so an edit measures only those that it has changed."""

    def __init__(self) -> None:
        self.measured: dict[Table, tuple[tuple[Row, ...], int]] = {}

    def letters(self, document: Document, table: Table) -> int:
        rows = document.rows(table)
        if table not in self.measured or self.measured[table][0] is not rows:
            self.measured[table] = (rows, sum(map(letters_in, rows)))
        return self.measured[table][1]

    def size(self, document: Document) -> tuple[int, int]:
        """The rows of all lists but the logs, and the letters of all lists."""
        rules = document.rules
        lists = [rules.tables[key] for key in document.tables if key in rules.tables and key != rules.values.key]
        rows = sum(len(document.rows(table)) for table in lists if table not in (rules.log, rules.dice_log))
        return rows, sum(self.letters(document, table) for table in lists)

    def check(self, before: Document, after: Document) -> None:
        """A character that came in above a limit can still be edited, but not grow."""
        rows, letters = self.size(after)
        if rows > MOST_ROWS_IN_ALL and rows > self.size(before)[0]:
            raise Refusal(f"all lists together can hold {MOST_ROWS_IN_ALL:,} rows at most")
        if letters > MOST_LETTERS_IN_ALL and letters > self.size(before)[1]:
            raise Refusal(f"all lists and logs together can hold {MOST_LETTERS_IN_ALL:,} characters at most")
