"""Our own workbook: out, in, and live under LibreOffice."""

from io import BytesIO
from random import Random

import openpyxl
import pytest

from export.workbook.kept import DROP_DOWNS
from export.workbook.lists import spare_rows
from export.workbook.writer import to_xlsx
from model.engine.document import Adjustment
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import origin
from model.games.game import game_of
from tests.support.build import (
    EVERY_SAMPLE,
    ONE_OF_EACH,
    PORTRAIT,
    cell,
    change,
    generated,
    get,
    random_edit,
    sample,
    scrambled,
    shown,
)
from tests.support.office import Editing, imported, mismatches, resaved, with_wrong_cache
from tests.support.pages import poppler

TABS = ["Cover Sheet", "Gear & Movement", "Combat Sheet", "Magical Capabilities", "Skill Sheet"]


@pytest.fixture(scope="module")
def gori():
    return to_xlsx(sample())


def losses(content, sheet):
    """What an import of the workbook reports, and each entry that it reads otherwise than the sheet has it."""
    document, findings = imported(content)
    theirs, ours = (
        {
            (key, number, *entry)
            for key, rows in version.tables.items()
            for number, row in enumerate(rows)
            for entry in map(spelt, row.items())
        }
        for version in (document, sheet.document)
    )
    return [*findings, *sorted(theirs ^ ours)]


def spelt(entry):
    return entry[0], repr(sorted(entry[1].items()) if isinstance(entry[1], dict) else entry[1])


def adjusted(sheet):
    results = [field for field in game_of(sheet).summary if field.expr is not None and isinstance(sheet[field], int)]
    document = sheet.document.with_adjustment(
        cell(sheet, results[0].key), Adjustment(2, False, "A gift _x0041_ of two")
    )
    return sheet.after(document.with_adjustment(cell(sheet, results[1].key), Adjustment(9, True, "House rule")))


def edited_in_place(sheet, seed, edits):
    """With changed numbers and choices and with new rows, as far as formulas claim to follow them."""
    random, after = Random(seed), sheet
    for _ in range(edits):
        candidate = after.after(random_edit(after, random))
        tables = sheet.rules.tables.values()
        fits = all(candidate.size(table) <= sheet.size(table) + spare_rows(sheet.size(table)) for table in tables)
        if fits and all(candidate.source[table] == sheet.source[table] for table in tables if table.derive):
            after = candidate
    return after


@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH)
def test_export_then_import_gives_the_same_document(game, name):
    sheet = adjusted(scrambled(sample(name, game), 1))
    content = to_xlsx(sheet)
    assert losses(content, sheet) == []
    assert mismatches(content, sheet) == []


@pytest.mark.needs("soffice")
@pytest.mark.parametrize(("game", "name"), EVERY_SAMPLE)
def test_libreoffice_recalculates_changed_inputs_and_its_file_imports(game, name, tmp_path):
    sheet = adjusted(change(sample(name, game), notes="=1+1\n  two lines, _x000D_ and <b>&", player="#N/A"))
    changed = [edited_in_place(sheet, f"{name}{seed}", 120) for seed in range(1 if game == "ambarquenta" else 4)]
    contents = [with_wrong_cache(to_xlsx(sheet))]
    assert mismatches(contents[0], sheet)
    for after in changed:
        (editing := Editing(contents[0])).become(sheet, after)
        contents.append(editing.saved())
    same, *others = resaved(contents, tmp_path)
    assert losses(same, sheet) == []
    assert mismatches(same, sheet) == []
    for content, after in zip(others, changed, strict=True):
        assert mismatches(content, after) == []
        assert losses(content, after) == []


@pytest.mark.needs("soffice")
@pytest.mark.parametrize("batch", range(2))
def test_generated_characters_stay_live(batch, tmp_path):
    """Twenty in all. Each gets another people, sex and age, other numbers and choices, and filled spare rows."""
    contents, changed = [], []
    for seed in range(batch * 10, batch * 10 + 10):
        random = Random(seed)
        sheet = generated(origin.book.names[seed * 2], seed, random.choice([None, "Hunter", "Herald", "Minstrel"]))
        rows = {key: list(sheet.document.tables.get(key, ())) for key in ("skills", "weapons", "armour", "abilities")}
        for key, held in rows.items():
            held += [{"name": name} for name in random.sample(sheet.rules.tables[key].first.value_type.options, 3)]
        rows["abilities"][-1]["level"], rows["skills"][-1]["ranks"] = 2, 5
        after = change(
            sheet, people=random.choice(origin.book.names), sex="female", women_adjusted=True, age=seed * 7, **rows
        )
        changed.append(change(after, basic_strength=20 - seed % 9, height_in=40 + 2 * seed, wound_points=3 * seed))
        (editing := Editing(to_xlsx(sheet))).become(sheet, changed[-1])
        contents.append(editing.saved())
    for content, after in zip(resaved(contents, tmp_path), changed, strict=True):
        assert mismatches(content, after) == []


def test_the_workbook_has_the_five_tabs_and_a_name_for_each_value(gori):
    workbook = openpyxl.load_workbook(BytesIO(gori), data_only=True)
    assert workbook.sheetnames[:5] == TABS
    for key, value in shown(sample())["values"].items():
        tab, address = next(workbook.defined_names[key].destinations)
        assert (workbook[tab][address].value or "") == pytest.approx(value or ""), key
    assert all(workbook[tab].freeze_panes and workbook[tab].print_area for tab in TABS)


def test_a_formula_that_was_typed_over_is_a_reported_override(gori):
    (editing := Editing(gori)).type("stamina", 25)
    document, findings = imported(editing.saved())
    assert document.adjustment(cell(sample(), "stamina")) == (25, True, "Typed over in the workbook")
    assert [(finding.found, "the rules give 19" in finding.message) for finding in findings] == [("Stamina", True)]


def test_sorted_lists_and_rows_typed_under_a_list_are_picked_up():
    gift = Adjustment(2, False, "A gift")
    sheet = sample().after(sample().document.with_adjustment(cell(sample(), "skills", "Climb", "total"), gift))
    editing, size = Editing(to_xlsx(sheet)), len(sheet.document.tables["skills"])
    rows = sorted(sheet.document.tables["skills"], key=lambda row: row["name"])
    editing.become(sheet, sheet.after(sheet.document.with_rows(sheet.rules.tables["skills"], rows)))
    editing.type("skills_name", " swim ", size + spare_rows(size) + 3)
    editing.type("skills_ranks", "3", size + spare_rows(size) + 3)
    after = Sheet(imported(editing.saved()).document)
    assert after.document.tables["skills"] == (*rows, {"name": "Swim", "ranks": 3})
    assert after.document.adjustment(cell(after, "skills", "Climb", "total")) == gift


def test_a_row_inserted_into_a_list_is_picked_up(gori):
    editing = Editing(gori)
    first = editing.at("skills_name")
    first.parent.insert_rows(first.row + 1)
    editing.type("skills_name", "Swim", 1)
    after = Sheet(imported(editing.saved()).document)
    assert [get(after, "skills", row, "name") for row in range(3)] == ["Act", "Swim", "Musician: Wind Instruments"]


def test_unknown_entries_are_kept_and_an_extra_tab_is_announced(gori):
    editing = Editing(gori)
    editing.type("people", "Sea-trolls")
    editing.type("skills_name", "Bee-keeping")
    editing.workbook.create_sheet("Diary")["A1"] = "Day one"
    document, findings = imported(editing.saved())
    assert [get(Sheet(document), "people"), get(Sheet(document), "skills", 0, "name")] == ["Sea-trolls", "Bee-keeping"]
    assert [finding.where for finding in findings] == ["Diary"]


def test_text_stays_text():
    editing = Editing(to_xlsx(change(sample(), name="=1+1", gear=["@SUM(A1)"])))
    assert [(cell.value, cell.data_type) for cell in (editing.at("name"), editing.at("gear_name"))] == [
        ("=1+1", "s"),
        ("@SUM(A1)", "s"),
    ]


def test_the_portrait_shows_on_the_first_tab_and_comes_back():
    sheet = change(sample(), portrait=PORTRAIT)
    content = to_xlsx(sheet)
    assert [len(tab._images) for tab in openpyxl.load_workbook(BytesIO(content))][:2] == [1, 0]
    assert losses(content, sheet) == []


def test_a_portrait_that_is_no_picture_is_kept_unseen():
    sheet = change(sample(), portrait="no picture")
    assert losses(to_xlsx(sheet), sheet) == []


def test_only_the_characters_pages_are_in_sight(gori):
    in_sight = [tab.title for tab in openpyxl.load_workbook(BytesIO(gori)) if tab.sheet_state == "visible"]
    assert in_sight == [*(page.title for page in game_of(sample()).tabs), "Creation"]


@pytest.mark.needs("soffice")
@pytest.mark.needs("pdftotext")
def test_a_tab_prints_on_one_page_or_on_two_that_both_have_something_to_say(tmp_path):
    contents = [to_xlsx(sample(name, game)) for game, name in EVERY_SAMPLE]
    for content, pdf in zip(contents, resaved(contents, tmp_path, "pdf"), strict=True):
        tabs = [tab for tab in openpyxl.load_workbook(BytesIO(content)) if tab.sheet_state == "visible"]
        pages = poppler(pdf, "pdftotext", "-", "-").split("\f")[:-1]
        further = [page for page in pages if "Type in the shaded cells" not in page]
        assert len(pages) - len(further) == len(tabs)
        assert len(further) <= 2
        assert all(len(page.split()) > 15 for page in further)


@pytest.mark.needs("soffice")
def test_formulas_follow_things_into_containers(tmp_path):
    gear = [
        {"name": "Pony", "own_name": "Bill*"},
        {"name": "Saddlebags", "container": "bill*"},
        {"name": "Sack", "container": "Saddlebags"},
        {"name": "Sack", "place": "worn"},
        {"name": "Tent", "container": "Sack #1"},
        {"name": "Blanket", "container": "Sack #2"},
        {"name": "Basket", "container": "Basket"},
        {"name": "Bread", "container": "Lost"},
        "Backpack",
    ]
    armour = [{"name": "Leather Cowl", "container": "Backpack"}]
    after = change(sample(), gear=gear, armour=armour, weapons=[{"name": "Dagger", "container": "Sack"}])
    (editing := Editing(to_xlsx(sample()))).become(sample(), after)
    (content,) = resaved([editing.saved()], tmp_path)
    assert mismatches(content, after) == []


def test_the_drop_down_offers_the_characters_containers():
    workbook = Editing(to_xlsx(change(sample(), gear=["Tent", {"name": "Pony", "own_name": "Bill"}, "Sack"]))).workbook
    assert ["Bill", "Sack"] in [
        list(filter(None, column)) for column in workbook[DROP_DOWNS].iter_cols(values_only=True)
    ]


def test_an_adjustment_stays_with_its_own_of_two_like_weapons_in_a_sort():
    rows = ["Dagger", {"name": "Dagger", "own_name": "Fang"}]
    sheet = change(sample(), weapons=rows)
    sheet = sheet.after(sheet.document.with_adjustment(cell(sheet, "weapons", 1, "attack"), Adjustment(2)))
    (editing := Editing(to_xlsx(sheet))).become(sheet, change(sheet, weapons=rows[::-1]))
    document = imported(editing.saved()).document
    assert [document.adjustment(cell(sheet, "weapons", row, "attack")) for row in (0, 1)] == [Adjustment(2), None]
