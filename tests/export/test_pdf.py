"""The printed sheet, read back with poppler."""

import base64
import re

import pytest
from PIL import Image

from export.pdf.options import PAPERS, PrintOptions, local_paper
from export.pdf.printing import to_pdf
from export.portrait import portrait_from
from model.engine.document import Adjustment
from model.engine.refusal import Refusal
from model.games.ambarquenta.character.skills import usable
from model.games.catalogue import SAMPLES
from tests.support.build import ONE_OF_EACH, PORTRAIT, cell, change, sample, scrambled
from tests.support.fights import hit
from tests.support.pages import lines_of, misplaced, pages_of, pdf_of, poppler, text_of

pytestmark = pytest.mark.needs("pdftotext")
ASPECTS = ("blunt", "edged", "pointed", "fire")
LISTS = ("gear", "skills", "abilities", "weapons", "armour", "spells")


def with_any_places(text):
    """A pattern for the text. A figure may be filled up with zeros, to the decimal places of its column."""
    if not re.fullmatch(r"[+−]?\d+(\.\d+)?", text):
        return re.escape(text)
    return re.escape(text) + ("0*" if "." in text else r"(?:\.0+)?")


def stands(lines, *texts):
    """Whether some line has these texts, in this order."""
    pattern = r"[†*°]*(?: .*)? ".join(with_any_places(str(text)) for text in texts if text != "")
    return any(re.search(rf"(?<!\S){pattern}(?![^\s†*])", line) for line in lines)


def overfull(rows):
    lists = {key: [f"Thing with a long-winded name {key}{row}x" for row in range(rows)] for key in LISTS}
    notes = " ".join(f"note{number}x" for number in range(rows * 15 + 1))
    name = " ".join(["Gorimbaldur"] * 16 + ["Lastname"])
    return change(sample(), name=name, notes=notes, background=f"{'W' * 150} backgroundx", **lists)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_fits_six_pages(name, paper):
    content = pdf_of(sample(name), paper=paper)
    pages = pages_of(content)
    assert (len(pages), misplaced(pages, paper)) == (6, [])
    assert all(
        stands(lines_of([page]), f"Page {number} of 6") and stands(lines_of([page]), sample(name).name)
        for number, page in enumerate(pages, 1)
    )
    assert len(content) < 300_000
    sizes = re.findall(
        r'<fontspec id="\d+" size="(\d+)"',
        poppler(content, "pdftohtml", "-xml", "-stdout", "-zoom", "3", "-i", "-", "x"),
    )
    assert min(map(int, sizes)) >= 7 * 3


@pytest.mark.parametrize("seed", [*SAMPLES, 1, 2])
def test_the_values_on_the_pages_are_the_models(seed):
    sheet = sample(seed) if seed in SAMPLES else change(scrambled(sample("menelor"), seed), bear_shape=False, states=[])
    lines, rules = lines_of(pages_of(pdf_of(sheet))), sheet.rules

    def text(key):
        return sheet.text(rules.values[key])

    wanted = [
        (
            rules.values[f"total_{key}"].label,
            *(
                text(form.format(key))
                for form in ("basic_{}", "limit_{}", "people_{}", "sex_{}", "other_{}", "total_{}", "{}_test")
            ),
        )
        for key in ("deftness", "nimbleness", "strength", "vigour", "awareness", "will", "bearing", "insight", "wits")
    ]
    labelled = """fortitude stamina swiftness wisdom esteem health prowess fea grace stature stature_modifier girth
    renown defence dodge dodge_ap action_allowance mental_allowance gep_combat bmr_combat injury_penalty
    weariness_penalty universal_penalty physical_penalty armour_maximum armour_minimum armour_skill armour_penalty
    donning_rounds taint art_rank_limit spell_rank_sum corruption_points bmr"""
    wanted += [(rules.values[key].label, text(key)) for key in labelled.split()]
    wanted += [
        ("Net damage", *(f"{text(f'injury_threshold_{n}')}+" for n in range(1, 6))),
        ("Load (lb)", text("load_combat"), text("load_travel")),
    ]
    parts = {key.split("_", 1)[1].rpartition("_")[0] for key in rules.values.fields if key.startswith("protection_")}
    wanted += [(" / ".join(text(f"protection_{part}_{aspect}") for aspect in ASPECTS),) for part in parts]
    columns = {
        "skills": "attribute_bonus cutback rank_bonus modifiers total",
        "weapons": "attack damage attack_ap parry parry_ap initiative fumble breakage",
        "spells": "held total tn",
        "armour": "most least weight",
        "gear": "quantity weight",
    }
    for key, keys in columns.items():
        table = rules.tables[key]
        wanted += [
            (sheet.row_name(table, row).split()[0], *(sheet.text(table[column], row) for column in keys.split()))
            for row in range(sheet.size(table))
            if key != "skills" or usable(sheet, row)
        ]
    assert [words for words in wanted if not stands(lines, *words)] == []


@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH[1:])
def test_a_companion_takes_one_page_and_more_only_for_its_lists(game, name):
    assert len(pages_of(pdf_of(change(sample(name, game), portrait=PORTRAIT), paper="letter"))) == 1
    sheet = scrambled(sample(name, game), 3, 60)
    pages = pages_of(pdf_of(sheet))
    words = {word.text.strip(",;") for page in pages for word in page}
    lists = (table for table in sheet.rules.tables.values() if table.stored and not table.single)
    for table in (table for table in lists if table.key not in ("dice_log", "in_the_fire")):
        assert {
            sheet.row_name(table, row).partition(" ")[0].strip(",") for row in range(sheet.size(table))
        } <= words | {""}
    assert misplaced(pages, "a4") == []


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("the-one-ring", [("31", "18", "9", "6", "3d+4", "8"), ("Axe", "2", "5", "G", "18", "2")]),
        (
            "traits-and-passions",
            [("Valourous", "19", "1", "Cowardly"), ("Ride", "4m1"), ("Spear", "thrusting", "5d6+1d6")],
        ),
        ("fome", [("27", "8", "19", "120", "287"), ("Staff", "10", "1d4"), ("INT", "16", "+2")]),
        ("lore", [("20", "12", "13", "+1", "7"), ("Battle axe", "Steel", "+1", "1d8"), ("Attempts to expect", "5.5")]),
    ],
)
def test_a_companions_figures_are_printed_together(game, lines):
    printed = lines_of(pages_of(pdf_of(sample("example", game))))
    assert [words for words in lines if not stands(printed, *words)] == []


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("rows", [0, 1, 23, 37, 64, 150])
def test_nothing_is_cut_off(rows, paper):
    pages = pages_of(pdf_of(overfull(rows), paper=paper))
    words = {word.text for page in pages for word in page}
    wanted = {f"{key}{row}x" for key in LISTS for row in range(rows)} | {f"note{n}x" for n in range(rows * 15 + 1)}
    assert (wanted | {"Lastname", "backgroundx"}) - words == set()
    assert sum(word.count("W") for page in pages for *_, word in page if set(word) == {"W"}) == 150
    assert misplaced(pages, paper) == []
    for page in pages:
        texts = [word.text for word in page]
        assert any(100 < word.top < PAPERS[paper][1] - 60 for word in page), "a page is empty"
        if any(re.fullmatch(r"gear\d+x", text) for text in texts):
            assert {"Item", "Qty"} <= set(texts)


def test_no_heading_is_stranded():
    for rows in range(14, 50, 3):
        for page in pages_of(
            pdf_of(change(sample(), armour=["Leather Cap"] * rows, gear=["Rope"] * 3), pages=frozenset([2]))
        ):
            texts = [word.text for word in page]
            assert ("Item" in texts) == ("Rope" in texts)
            assert ("carried" in texts) == ("Battleaxe" in texts or "Shield" in texts)


def test_letters_print_as_typed_or_are_named():
    name = "Éowyn Łukasz Фарамир Ωμέγα 李 <b>&"
    assert name in text_of(pdf_of(change(sample(), name=name)))
    assert "U+1F409" in to_pdf([change(sample(), name="Smaug 🐉")], PrintOptions())[1][0]


def test_what_changes_in_play_is_printed_or_left_for_a_pencil():
    hurt, _ = hit(change(sample(), silver_pieces=4321), damage=16, part="Elbow (R)")
    hurt = change(
        hurt, injuries=[{"part": "Knee", "side": "L", "severity": "G", "level": 4}], log=[{"entry": "Lost a finger"}]
    )
    assert [word in text_of(pdf_of(hurt)) for word in ("4321", "Knee (L) G4-B", "Lost a finger")] == [True] * 3
    assert [word in text_of(pdf_of(hurt, pencil=True)) for word in ("4321", "Knee (L) G4-B", "Battleaxe")] == [
        False,
        False,
        True,
    ]


@pytest.mark.parametrize(("game", "name"), ONE_OF_EACH)
def test_a_blank_sheet_and_a_summary(game, name):
    sheet = sample(name, game)
    blank = pdf_of(sheet, layout="blank")
    assert sheet.name.split()[0] not in text_of(blank) + poppler(blank, "pdfinfo", "-")
    assert len(pages_of(blank)) == (6 if game == "ambarquenta" else 1)
    assert len(pages_of(pdf_of(sheet, layout="summary", paper="letter"))) == 1


def test_a_party_in_one_file_with_title_and_bookmarks():
    party = [sample(name) for name in SAMPLES]
    content = pdf_of(*party, pages=frozenset([1, 3]))
    assert len(pages_of(content)) == 8
    assert "Erland Gerefel, Gori" in poppler(content, "pdfinfo", "-")
    assert poppler(content, "pdftohtml", "-xml", "-stdout", "-i", "-", "x").count("<item ") == 4 + 8
    table = lines_of(pages := pages_of(pdf_of(*party, layout="party")))
    # Observe, Search and Discern, as the book prints them for Gori; his Plate Helm takes 2 off the first.
    assert len(pages) == 1 and stands(table, "Gori,", "+6", "+11", "+6")


def test_a_penalty_that_the_player_has_made_worse_is_adjusted_by_a_minus():
    gori = sample()
    worse = gori.after(gori.document.with_adjustment(cell(gori, "gep_combat"), Adjustment(1)))
    assert stands(lines_of(pages_of(pdf_of(worse))), "−5", "adjusted by −1")


def test_the_paper_follows_the_locale(monkeypatch):
    for name, paper in (("en_US.UTF-8", "letter"), ("de_DE.UTF-8", "a4")):
        monkeypatch.setenv("LC_ALL", name)
        assert local_paper() == paper


def test_a_portrait_is_printed_and_a_damaged_one_is_refused(tmp_path):
    Image.new("RGBA", (3000, 2000), "teal").save(path := tmp_path / "gori.png")
    assert "jpeg" in poppler(pdf_of(change(sample(), portrait=portrait_from(path))), "pdfimages", "-list", "-")
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(Refusal):
        portrait_from(path)
    with pytest.raises(Refusal, match="portrait is not a readable picture"):
        pdf_of(change(sample(), portrait=base64.b64encode(b"no picture").decode()))
