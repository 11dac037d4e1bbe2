"""What is in what: things in containers, and containers on beasts and carts (pp. 191-195).

A thing names its container by that row's name. The rules here turn the name into the number of the gear row, counted
from 1, so that 0 can stand for none.
"""

from collections.abc import Sequence

from model.engine.expression import Expr, If
from model.engine.fields import Field, Table
from model.engine.functions import joined
from model.engine.lookups import Earlier, Lookup, Total, Where
from model.engine.row_names import NUMBER_SIGN, OWN_NAME
from model.engine.sheet import Sheet
from model.engine.value_types import TEXT, Choice

# A formula cannot loop, so the way out of a nest of containers is found in steps that each look twice as far.
DOUBLINGS = 3
DEEPEST_NESTING = 2**DOUBLINGS


def container_input(table: Table) -> Field:
    def offer(sheet: Sheet, row: int) -> Sequence[str]:
        """No container is offered to itself, or to one that it is in."""
        gear = sheet.rules.tables["gear"]
        holders = [holder for holder, is_holder in enumerate(sheet.column(gear["is_holder"])) if is_holder]
        if table is gear and row < sheet.size(gear):
            mark = sheet.get(gear["mark"], row)
            holders = [holder for holder in holders if holder != row and mark not in sheet.get(gear["inside"], holder)]
        return [name for holder in holders if (name := sheet.row_name(gear, holder))]

    return table.input(
        "container",
        "In",
        Choice(open=True, offer=offer),
        page=191,
        help="The container, beast or cart that holds it. It is then wherever that is.",
    )


def stowed(place: Expr) -> Expr:
    """What lies in a worn pouch is at hand, but is not itself worn."""
    return If(place.equals("worn"), "combat", place)


class Nesting:
    """Declares the helpers by which each row of gear finds the containers around it."""

    def __init__(self, gear: Table) -> None:
        self.gear = gear
        one = gear.helper("one", 1)
        self.number = gear.helper("number", Earlier(one) + 1)
        self.called = gear.helper("called", If(gear[OWN_NAME].equals(""), gear["name"], gear[OWN_NAME]), TEXT)
        has_twin = Total(one, Where(self.called, self.called)) > 1
        numbered = joined(self.called, NUMBER_SIGN, Earlier(self.called) + 1)
        self.row_name = gear.helper("row_name", If(has_twin, numbered, self.called), TEXT)
        self.mark = gear.helper("mark", joined("[", self.number, "]"), TEXT)

        named = gear.helper("named_holder", self.number_named(gear["container"]))
        around = gear.helper("around_0", If(named > 0, named, self.number))
        marks = gear.helper("marks_0", If(named > 0, self.of_row(self.mark, named), ""), TEXT)
        for step in range(1, DOUBLINGS + 1):
            marks = gear.helper(f"marks_{step}", joined(marks, self.of_row(marks, around)), TEXT)
            around = gear.helper(f"around_{step}", self.of_row(around, around))
        # In a circle of containers none is the outermost, so each of them counts as loose.
        self.is_in_circle = gear.condition("is_in_circle", self.of_row(named, around) > 0)
        gear.helper("holder", If(self.is_in_circle, 0, named))
        gear.helper("outermost", If(self.is_in_circle, self.number, around))
        # The marks of all the containers around a thing.
        gear.helper("inside", If(self.is_in_circle, "", marks), TEXT)
        self.declare_place(gear)

    def of_row(self, field: Field, number: Expr) -> Expr:
        return Lookup(field, number, by=self.number)

    def number_named(self, container: Field) -> Expr:
        """Of two that are called alike, the bare name means the first."""
        first_so_called = Lookup(self.number, container, by=self.called)
        return If(container.equals(""), 0, Lookup(self.number, container, first_so_called, by=self.row_name))

    def include(self, table: Table) -> None:
        """Gives another list of things the helpers `holder`, `outermost`, `inside` and `where`, as the gear has."""
        holder = table.helper("holder", self.number_named(table["container"]))
        table.helper("outermost", If(holder > 0, self.of_row(self.gear["outermost"], holder), 0))
        marks = joined(self.of_row(self.mark, holder), self.of_row(self.gear["inside"], holder))
        table.helper("inside", If(holder > 0, marks, ""), TEXT)
        self.declare_place(table)

    def declare_place(self, table: Table) -> None:
        """A thing whose container is gone stays in its own place."""
        if table is self.gear:
            # A formula finds nothing in an empty cell, which stands for the usual place.
            table.helper("own_place", table["place"], TEXT)
        outer_place = If(table["holder"] > 0, self.of_row(self.gear["own_place"], table["outermost"]), table["place"])
        table.helper("where", If(table["container"].equals(""), table["place"], stowed(outer_place)), TEXT)
