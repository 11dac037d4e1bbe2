"""Other people's spreadsheets and stat blocks."""

import json
import textwrap
import zipfile
from io import BytesIO

import openpyxl
import pytest

from export import formats
from export.spreadsheets.grid import Place, Tab
from export.importer.source import read_foreign
from export.text import stat_block
from model.game import SAMPLES
from model.kinds import Refusal
from model.sheet import Sheet
from tests.support.build import DATA, ONE_OF_EACH, SHARED, cell, generated, get, sample, shown
from tests.support.layouts import Layout, fields_of

LEGACY = sorted(
    path for path in (DATA / "legacy").iterdir() if path.suffix in formats.READABLE and "blank" not in path.name
)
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


@pytest.mark.parametrize("path", LEGACY, ids=lambda path: path.name)
def test_a_legacy_file_reads_as_expected(path):
    characters, before = json.loads(path.with_suffix(".expected.json").read_bytes())["characters"], path.read_bytes()
    for (document, findings), expected in zip(read(path), characters, strict=True):
        found = shown(Sheet(document))
        skills = {skill["name"]: skill for skill in found["skills"]}
        assert {key: found["values"][key] for key in expected["values"]} == expected["values"]
        assert {
            name: {key: skills[name][key] for key in skill} for name, skill in expected["skills"].items()
        } == expected["skills"]
        assert {ability["name"]: ability["level"] for ability in found["abilities"]}.items() >= expected[
            "abilities"
        ].items()
        for key in ("weapons", "armour"):
            assert set(expected.get(key, ())) <= {row["name"] for row in found[key]}
        assert all(any(word in str(finding) for finding in findings) for word in expected.get("reported", ()))
    assert path.read_bytes() == before


def test_a_blank_form_is_refused():
    with pytest.raises(Refusal, match="blank form"):
        read(DATA / "legacy" / "blank-form.xlsx")


@pytest.mark.parametrize("path", OUTSIDE, ids=lambda path: path.name)
def test_a_foreign_file_is_refused_with_its_cause(path):
    with pytest.raises(Refusal, match="password" if "pass_" in path.name else "holds no character"):
        read(path)


def test_generated_layouts_are_read_right():
    peoples = ("Silvan Elves", "Rohirrim", "Noldor", "Fallohides")
    characters = [shown(sheet) for sheet in (*map(sample, SAMPLES), *map(generated, peoples))]
    fields = wrong = 0
    for seed in range(120):
        character = characters[seed % len(characters)]
        (source,) = read_foreign([Tab(name, cells=cells) for name, cells in Layout(character, seed).tabs().items()]).sources
        expected, found = fields_of(character), fields_of(shown(Sheet(source.first_account.imported().document)))
        fields += len(expected)
        wrong += sum(expected.get(key) != found.get(key) for key in expected | found)
    assert wrong / fields < 0.01


def each_cell(rewrite):
    def change(workbook):
        for each in (each for tab in workbook for row in tab.iter_rows() for each in row if each.value is not None):
            each.value = rewrite(each.value)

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


@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH[1:])
def test_a_companions_stat_block_reads_back(game, name):
    assert from_text(stat_block(sample(name, game))).document == sample(name, game).document


@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH[1:])
def test_a_companions_workbook_with_plain_labels_imports(game, name, tmp_path):
    sheet, workbook = sample(name, game), openpyxl.Workbook()
    for table in sheet.game.rules.tables.values():
        if table.single:
            for field in table.inputs:
                if sheet[field] != field.default or field in sheet.game.signature:
                    workbook.active.append([field.label, sheet.text(field)])
        elif table.stored and sheet.size(table):
            rows = ([sheet.text(field, row) for field in table.inputs] for row in range(sheet.size(table)))
            for row in ([], [table.label], [field.label for field in table.inputs], *rows):
                workbook.active.append(row)
    workbook.save(tmp_path / "plain.xlsx")
    assert shown(Sheet(read(tmp_path / "plain.xlsx")[0].document)) == shown(sheet)


def test_a_difference_is_listed_and_can_be_kept():
    (source,) = formats.read(DATA / "legacy" / "house-rules.xlsx")
    review = source.review()
    (stamina,) = (each for each in review.differences if each.cell == cell(review.sheet, "stamina"))
    assert [get(Sheet(review.imported(kept).document), "stamina") for kept in ((), [stamina.key])] == [16, 18]


def test_a_match_can_be_corrected_or_pointed_at_a_cell():
    (source,) = formats.read(DATA / "legacy" / "house-rules.xlsx")
    tab = source.tabs[0]
    twelve = Place(tab, next(position for position, value in tab.cells.items() if value == 12))
    corrected = source.review({"name/": "Beorn", "grace/": twelve}).sheet
    assert [get(corrected, "name"), get(corrected, "grace")] == ["Beorn", 12]


def test_a_value_that_cannot_be_read_is_reported_with_its_cell(tmp_path):
    path = saved(tmp_path, each_cell(lambda value: "Grace: lots" if str(value).startswith("Grace") else value))
    assert any("!" in finding.where and "lots" in str(finding) for finding in read(path)[0].findings)


def bomb():
    with zipfile.ZipFile(content := BytesIO(), "w", zipfile.ZIP_DEFLATED) as parts:
        parts.writestr("xl/workbook.xml", b" " * 50_000_000)
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: (DATA / "legacy" / "party.xlsx").read_bytes()[:3000], "damaged"),
        (lambda: (DATA / "legacy" / "four-tabs.xls").read_bytes()[:3000], "damaged"),
        (lambda: b"%PDF-1.4", "a PDF"),
        (lambda: b"Dear diary", "not the .xlsx file"),
        (lambda: b"", "empty"),
        (bomb, "40 MB"),
    ],
)
def test_a_file_that_is_no_workbook_is_refused_with_its_cause(content, cause, tmp_path):
    (path := tmp_path / "sheet.xlsx").write_bytes(content())
    with pytest.raises(Refusal, match=cause):
        read(path)
