"""Our workbook comes back whole after a player has worked in it."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl.comments import Comment
from openpyxl.workbook.defined_name import DefinedName

from export import formats
from export.workbook.seal import is_untouched_export
from export.workbook.writer import to_xlsx
from model.engine.document import Adjustment
from model.engine.sheet import Sheet
from tests.support.build import DATA, ONE_OF_EACH, SHARED, cell, change, get, sample, scrambled, values_of
from tests.support.office import Editing, imported, resaved

CASES = SHARED / "cases" / "files"
RELEASED = sorted((DATA / "released").glob("*/*.xlsx"))
needs_cases = pytest.mark.skipif(not CASES.exists(), reason="the cases lie beside the checkout")


@pytest.fixture(scope="module")
def gori():
    return to_xlsx(sample())


def read(content):
    document, findings = imported(content)
    return Sheet(document), list(map(str, findings))


def with_part(content, name, pattern, replacement):
    copy = BytesIO()
    with ZipFile(BytesIO(content)) as source, ZipFile(copy, "w") as target:
        for part in source.namelist():
            target.writestr(
                part, re.sub(pattern, replacement, source.read(part)) if part == name else source.read(part)
            )
    return copy.getvalue()


def without_names(content):
    return with_part(content, "xl/workbook.xml", rb"<definedNames>.*</definedNames>", b"")


def test_comments_and_free_cells_go_into_the_notes_and_the_report(gori):
    editing = Editing(gori)
    editing.at("basic_strength").comment = Comment("The Turambar allowed this", "")
    editing.workbook["Cover Sheet"]["P6"] = "Owes Nori 20 sp"
    editing.workbook["Skill Sheet"]["AQ10"] = "=2*basic_strength"
    sheet, findings = read(editing.saved())
    assert len(findings) == 3
    assert get(sheet, "notes").splitlines()[-3:] == [
        "Cover Sheet!P6: Owes Nori 20 sp",
        f"Cover Sheet!{editing.at('basic_strength').coordinate}: The Turambar allowed this",
        "Skill Sheet!AQ10: =2*basic_strength",
    ]


def test_a_players_tab_is_named_though_it_has_a_defined_name(gori):
    editing = Editing(gori)
    editing.workbook.create_sheet("Loot")["A1"] = "A ruby"
    editing.workbook.defined_names["party_gold"] = DefinedName("party_gold", attr_text="Loot!$A$1")
    assert [finding.partition(":")[0] for finding in read(editing.saved())[1]] == ["Loot"]


def test_a_row_added_to_the_rules_is_kept(gori):
    editing = Editing(gori)
    editing.workbook["Table of weapons"].append(["Orc-cleaver", 9])
    sheet, (finding,) = read(editing.saved())
    assert "row of the rules" in finding
    assert get(sheet, "notes").endswith("Orc-cleaver · 9")


def test_a_bad_cell_costs_only_itself(gori):
    (editing := Editing(gori)).type("age", "about 45")
    sheet, (finding,) = read(editing.saved())
    assert finding.startswith(f"Cover Sheet!{editing.at('age').coordinate}: Age: Not read: “about 45” is not a number")
    assert get(sheet, "notes").endswith("about 45")
    assert change(sheet, age=get(sample(), "age"), notes=get(sample(), "notes")).document == sample().document


@pytest.mark.parametrize("tab", ["Magical Capabilities", "Table of weapons", "Kept"])
def test_a_deleted_tab_costs_only_itself(gori, tab):
    editing = Editing(gori)
    del editing.workbook[tab]
    assert read(editing.saved())[0].document == sample().document


def test_a_renamed_head_still_gives_its_column(gori):
    (editing := Editing(gori)).type("skills_specialties", "Focus", -1)
    assert read(editing.saved())[0].document.tables["skills"] == sample().document.tables["skills"]


@pytest.mark.needs("soffice")
@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_each_changed_formula_is_a_reported_override(gori, suffix, tmp_path):
    editing, keys = Editing(gori), "fortitude stamina swiftness wisdom esteem prowess"
    for key in keys.split():
        editing.at(key).value += "+2"
    editing.workbook["Cover Sheet"].title = "Gori's v1.A2"
    for name in editing.workbook.defined_names.values():
        name.value = name.value.replace("'Cover Sheet'", "'Gori''s v1.A2'")
    sheet, findings = read(*resaved([editing.saved()], tmp_path, suffix))
    # The book's figures for Gori, each 2 higher.
    assert values_of(sheet, keys) == [15, 21, 15, 14, 16, 18]
    assert len(findings) == len(sheet.document.adjusted_cells()) == 6


def test_a_result_of_earlier_rules_is_no_override(gori):
    stale = with_part(gori, "xl/worksheets/sheet1.xml", rb"</f><v>19</v>", b"</f><v>20</v>")
    sheet, findings = read(stale)
    assert sheet.document == sample().document
    assert "The workbook shows 20, but the rules give 19" in findings[0]


@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH)
def test_without_its_names_it_reads_the_same(game, name):
    sheet = scrambled(sample(name, game), 5)
    assert imported(without_names(to_xlsx(sheet))) == (sheet.document, [])


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_a_released_workbook_reads_the_same_without_its_names(path):
    assert imported(without_names(path.read_bytes())) == imported(path.read_bytes())


@pytest.mark.needs("soffice")
def test_saved_as_xls_it_reads_the_same_and_a_typed_figure_counts(gori, tmp_path):
    (editing := Editing(gori)).type("stamina", 25)
    same, typed = resaved([gori, editing.saved()], tmp_path, "xls")
    assert imported(same) == (sample().document, [])
    assert get(read(typed)[0], "stamina") == 25


def test_excels_escapes_are_decoded_and_a_players_own_are_not(gori):
    (editing := Editing(gori)).at("background").value = "One_x000D_\ntwo _x005F_x0041_"
    assert get(read(editing.saved())[0], "background") == "One\ntwo _x0041_"


def test_a_long_override_comes_back():
    document = sample().document.with_adjustment(cell(sample(), "station"), Adjustment("Lord " * 150 + "Gori", True))
    assert imported(to_xlsx(Sheet(document))) == (document, [])


def test_only_an_export_that_no_one_has_saved_is_untouched(gori):
    released = RELEASED[0].read_bytes()
    assert list(map(is_untouched_export, (gori, released))) == [True, True]
    renamed = with_part(gori, "xl/workbook.xml", b"Workings", b"Mine")
    others = (Editing(gori).saved(), Editing(released).saved(), renamed, gori[:5000], b"text")
    assert not any(map(is_untouched_export, others))


@needs_cases
@pytest.mark.parametrize("name", ["gori.xls", "nonames.xlsx", "del_magic.xlsx", "own_tab_with_named_range.xlsx"])
def test_a_first_release_workbook_of_gori_gives_gori(name):
    assert formats.read_one(CASES / name).document == sample().document


@needs_cases
def test_a_first_release_workbook_keeps_all_five_notes_of_its_player():
    document = formats.read_one(CASES / "comments_and_margin_notes.xlsx").document
    assert get(Sheet(document), "notes").count("MYNOTE") == 5


def test_of_notes_past_their_limit_what_fits_is_taken_and_the_report_says_so(gori):
    editing = Editing(gori)
    editing.type("notes", "n" * 30_007)
    editing.type("age", "about 45")
    sheet, (about_notes, about_age) = read(editing.saved())
    assert get(sheet, "notes") == "n" * 30_000
    assert "first 30,000 characters" in about_notes
    assert about_age.endswith("The notes have no room for it; it stays in the workbook.")


@pytest.mark.parametrize(
    ("tab", "address", "text"), [("Cover Sheet", "P6", "Strength"), ("Table of weapons", "C1", "Ask about axes")]
)
def test_a_note_is_kept_though_it_looks_like_a_part_of_the_sheet(gori, tab, address, text):
    editing = Editing(gori)
    editing.workbook[tab][address] = text
    assert get(read(editing.saved())[0], "notes").endswith(f"{tab}!{address}: {text}")


def test_a_figure_typed_over_a_result_without_a_formula_is_an_override(gori):
    (editing := Editing(gori)).type("minimum_age", 77)
    sheet, (finding,) = read(editing.saved())
    assert get(sheet, "minimum_age") == 77
    assert "kept as an override" in finding


def test_the_fullest_character_comes_back():
    """Weapons take the most cells for a row."""
    gori = sample()
    tables = gori.rules.tables
    document = gori.document.with_rows(tables["weapons"], [{"name": "Battleaxe"}] * 2000)
    document = document.with_rows(tables["log"], [{"date": "1", "entry": "A day on the road. " * 6 + "Rain."}] * 20_000)
    assert imported(to_xlsx(Sheet(document)))[0] == document
