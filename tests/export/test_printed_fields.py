"""Every field on a page of the window is printed, or is exempt by name."""

import pytest

from export.pdf.options import PrintOptions
from export.pdf.printing import to_pdf
from export.pdf.sections import SectionPrinter
from model.engine.sheet import Sheet
from model.engine.value_types import Flag
from model.games.catalogue import DEFAULT
from model.games.game import game_of
from tests.support.build import ONE_OF_EACH, sample
from tests.support.pages import poppler

ATTRIBUTES = ["deftness", "nimbleness", "strength", "vigour", "awareness", "will", "bearing", "insight", "wits"]
EXEMPT = {}


def filled(sheet):
    """With a row in every list, and every optional rule and state changed."""
    document = sheet.document
    for table in sheet.rules.tables.values():
        if table.stored and not sheet.size(table):
            document = document.with_added(table, {})
    switches = (field for field in sheet.rules.values.inputs if field.campaign and isinstance(field.value_type, Flag))
    return sheet.after(document.with_values({field: not field.default for field in switches}))


@pytest.mark.needs("pdftotext")
@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH)
def test_every_field_on_a_page_is_printed_or_exempt(game, name, monkeypatch):
    """Each field gives a word of its own in place of its value. A tick box has no word, and is noted as it is drawn."""
    sheet = filled(sample(name, game))
    words = {field: f"q{number}z" for number, field in enumerate(sheet.rules.fields)}
    ticks = set()
    content = SectionPrinter.content

    def noting_ticks(printer, field, row=0):
        if isinstance(field.value_type, Flag):
            ticks.add(field)
        return content(printer, field, row)

    monkeypatch.setattr(Sheet, "text", lambda _, field, row=0: words[field])
    monkeypatch.setattr(SectionPrinter, "content", noting_ticks)
    printed = "".join(poppler(to_pdf([sheet], PrintOptions("a4"))[0], "pdftotext", "-raw", "-", "-").split())
    fields = [field for page in game_of(sheet).pages for section in page.sections for field in section.fields]
    shown = {
        field
        for field in fields
        if words[field] in printed or (field.placeholder is not None and words[field.placeholder] in printed)
    }
    exempt = {name for names in EXEMPT.values() for name in names.split()} if game == DEFAULT else set()
    assert sorted({field.name for field in fields if field not in shown | ticks} ^ exempt) == [], " ".join(
        dict.fromkeys(field.name for field in fields if field not in shown | ticks)
    )
