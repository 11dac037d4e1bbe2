"""Other people's spreadsheets and stat blocks."""

import csv
import textwrap
import zipfile
from contextlib import nullcontext
from io import BytesIO

import openpyxl
import pytest
from msoffcrypto.format.ooxml import OOXMLFile
from openpyxl.comments import Comment

from export import formats
from export.importer.source import read_foreign
from export.spreadsheets.grid import Tab
from export.text.stat_block import stat_block
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.catalogue import SAMPLES
from model.games.game import game_of
from tests.support.build import DATA, ONE_OF_EACH, SHARED, generated, sample, shown
from tests.support.expected import compared, is_right, sheets_in
from tests.support.layouts import Layout, fields_of
from tests.support.office import resaved
from tests.support.pages import pdf_of, poppler

FOLDERS = (DATA / "legacy", DATA / "players", SHARED / "workbooks" / "habits", SHARED / "workbooks" / "minimal")
EXPECTED = [
    path for folder in FOLDERS if folder.exists() for path in sheets_in(folder) if "blank-form" not in path.name
]
OUTSIDE = sorted(
    path
    for folder in ("foreign", "format")
    for path in (SHARED / "workbooks" / folder).glob("*")
    if path.suffix[:2] in (".x", ".o")
)


def read(path):
    foreign = formats.read(path)
    return [foreign.imported()] if foreign.problem else [source.first_account.imported() for source in foreign.sources]


def from_text(text):
    (source,) = formats.read_text(text).sources
    return Sheet(source.first_account.imported().document)


def saved(tmp_path, change, name="typed-totals.xlsx"):
    workbook = openpyxl.load_workbook(DATA / "legacy" / name, data_only=True)
    change(workbook)
    workbook.save(path := tmp_path / name)
    return path


@pytest.mark.parametrize("path", EXPECTED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_players_file_reads_as_expected_and_is_not_changed(path):
    before = path.read_bytes()
    assert [field for field in compared(path) if not is_right(field)] == []
    assert path.read_bytes() == before


@pytest.mark.parametrize(("password", "opens"), [("VelvetSweatshop", True), ("mellon", False)])
def test_a_workbook_opens_only_if_its_password_is_excels_own(password, opens, tmp_path):
    plain, path = DATA / "legacy" / "typed-totals.xlsx", tmp_path / "protected.xlsx"
    with plain.open("rb") as source, path.open("wb") as target:
        OOXMLFile(source).encrypt(password, target)
    with nullcontext() if opens else pytest.raises(Refusal, match="password"):
        assert read(path)[0].document == read(plain)[0].document


def test_a_blank_form_is_refused():
    with pytest.raises(Refusal, match="blank form"):
        read(DATA / "legacy" / "blank-form.xlsx")


@pytest.mark.parametrize("path", OUTSIDE, ids=lambda path: path.name)
def test_a_foreign_file_is_refused_with_its_cause(path):
    with pytest.raises(Refusal, match="password" if "pass_" in path.name else "holds no character"):
        read(path)


def test_generated_layouts_are_read_right():
    peoples = ("Silvan Elves", "Rohirrim", "Noldor", "Fallohides")
    # Rangers have no points from Wordsmith, which these layouts do not show.
    rangers = (generated(people, concept="ranger") for people in peoples)
    characters = [shown(sheet) for sheet in (*map(sample, SAMPLES), *rangers)]
    fields = wrong = 0
    for seed in range(128):
        character = characters[seed % len(characters)]
        (source,) = read_foreign(
            [Tab(name, cells=cells) for name, cells in Layout(character, seed).tabs().items()]
        ).sources
        expected, found = fields_of(character), fields_of(shown(Sheet(source.first_account.imported().document)))
        fields += len(expected)
        wrong += sum(expected.get(key) != found.get(key) for key in expected | found)
    assert (wrong, fields > 10_000) == (0, True)


def each_cell(rewrite):
    def change(workbook):
        for cell in (cell for tab in workbook for row in tab.iter_rows() for cell in row if cell.value is not None):
            cell.value = rewrite(cell.value)

    return change


def with_title_and_gaps(workbook):
    for tab in workbook:
        for row in range(tab.max_row, 0, -3):
            tab.insert_rows(row)
        tab.insert_rows(1, 2)
        tab["A1"] = "Our Thursday campaign"


HABITS = {
    "capitals": each_cell(lambda value: value.upper() if isinstance(value, str) else value),
    "small letters": each_cell(lambda value: value.lower() if isinstance(value, str) else value),
    "spaces": each_cell(lambda value: f" {value.replace(' ', '  ')}\xa0" if isinstance(value, str) else value),
    "numbers as text": each_cell(str),
    "title and empty rows": with_title_and_gaps,
    "a stray cell": lambda workbook: workbook.active.cell(1_048_576, 16_384, "x"),
}


@pytest.mark.parametrize("name", ["typed-totals.xlsx", "house-rules.xlsx"])
@pytest.mark.parametrize("habit", HABITS)
def test_a_file_as_people_save_it_gives_the_same_character(habit, name, tmp_path):
    def gist(path):
        return str(sorted(map(str, fields_of(shown(Sheet(read(path)[0].document))).items()), key=str.lower)).lower()

    assert gist(saved(tmp_path, HABITS[habit], name)) == gist(DATA / "legacy" / name)


@pytest.mark.parametrize("name", SAMPLES)
def test_our_stat_block_reads_back_also_from_a_narrow_column(name):
    text = stat_block(sample(name))
    narrow = "\n".join(textwrap.fill(line, 38) for line in text.replace("\n  ", " ").splitlines())
    hyphenated = narrow.replace("Nimbleness", "Nimble-\nness").replace("Observe", "Ob-\nserve").replace("\n", "\r\n")
    assert (
        fields_of(shown(from_text(text))) == fields_of(shown(from_text(hyphenated))) == fields_of(shown(sample(name)))
    )


@pytest.mark.needs("pdftotext")
@pytest.mark.parametrize("options", [[], ["-layout"], ["-raw"]], ids=["plain", "layout", "raw"])
@pytest.mark.parametrize("name", SAMPLES)
def test_the_text_of_our_pdf_summary_reads_back(name, options):
    text = poppler(pdf_of(sample(name), layout="summary"), "pdftotext", *options, "-", "-")
    # The summary does not print the social rank.
    assert fields_of(shown(from_text(text))) | {"social_rank": 0} == fields_of(shown(sample(name))) | {"social_rank": 0}


def typed_rows():
    """The tabs of a workbook, one under the other."""
    workbook = openpyxl.load_workbook(DATA / "legacy" / "house-rules.xlsx", data_only=True)
    return [row for tab in workbook for row in (*tab.iter_rows(values_only=True), ())]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("suffix", "separator"), [(".csv", ","), (".csv", ";"), (".csv", "|"), (".tsv", "\t"), (".txt", "\t")]
)
def test_cells_with_any_separator_and_encoding_give_the_same_character(suffix, separator, encoding, tmp_path):
    with (path := tmp_path / f"sheet{suffix}").open("w", encoding=encoding, errors="replace", newline="") as file:
        csv.writer(file, delimiter=separator).writerows(typed_rows())
    ((document, _),), ((expected, _),) = read(path), read(DATA / "legacy" / "house-rules.xlsx")
    assert fields_of(shown(Sheet(document))) == fields_of(shown(Sheet(expected)))


@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH[1:])
def test_a_companions_stat_block_reads_back(game, name):
    assert from_text(stat_block(sample(name, game))).document == sample(name, game).document


@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH[1:])
def test_a_companions_workbook_with_plain_labels_imports(game, name, tmp_path):
    sheet, workbook = sample(name, game), openpyxl.Workbook()
    for table in sheet.rules.tables.values():
        if table.single:
            for field in table.inputs:
                if sheet[field] != field.default or field in game_of(sheet).signature:
                    workbook.active.append([field.label, sheet.text(field)])
        elif table.stored and sheet.size(table):
            rows = ([sheet.text(field, row) for field in table.inputs] for row in range(sheet.size(table)))
            for row in ([], [table.label], [field.label for field in table.inputs], *rows):
                workbook.active.append(row)
    workbook.save(tmp_path / "plain.xlsx")
    assert shown(Sheet(read(tmp_path / "plain.xlsx")[0].document)) == shown(sheet)


def test_a_value_that_cannot_be_read_is_reported_with_its_cell(tmp_path):
    path = saved(tmp_path, each_cell(lambda value: "Grace: lots" if str(value).startswith("Grace") else value))
    assert any("!" in finding.where and "lots" in str(finding) for finding in read(path)[0].findings)


def bomb():
    with zipfile.ZipFile(content := BytesIO(), "w", zipfile.ZIP_DEFLATED) as parts:
        parts.writestr("xl/workbook.xml", b" " * 160_000_000)
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: (DATA / "legacy" / "party.xlsx").read_bytes()[:3000], "damaged"),
        (lambda: (DATA / "legacy" / "four-tabs.xls").read_bytes()[:3000], "damaged"),
        (lambda: b"%PDF-1.4", "a PDF"),
        (lambda: b"Dear diary", "not the .xlsx file"),
        (lambda: b"", "empty"),
        (bomb, "150 MB"),
    ],
)
def test_a_file_that_is_no_workbook_is_refused_with_its_cause(content, cause, tmp_path):
    (path := tmp_path / "sheet.xlsx").write_bytes(content())
    with pytest.raises(Refusal, match=cause):
        read(path)


@pytest.mark.needs("soffice")
@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_comment_goes_into_the_notes_under_the_name_of_its_row(tmp_path, suffix):
    def comment(workbook):
        label = next(
            cell
            for sheet in workbook
            for row in sheet.rows
            for cell in row
            if cell.value == "Weapons: broadsword, dagger, composite bow"
        )
        label.comment = Comment("Bought in the\nGrey Mountains", "")

    (content,) = resaved([saved(tmp_path, comment).read_bytes()], tmp_path, suffix)
    (path := tmp_path / f"commented.{suffix}").write_bytes(content)
    assert "composite bow: Bought in the Grey Mountains" in shown(Sheet(read(path)[0].document))["values"]["notes"]
