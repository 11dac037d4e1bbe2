"""The command line, as a script outside the project uses it."""

import errno
import json
import os
import subprocess
import sys

import openpyxl
import pytest
from pypdfium2 import PdfDocument

from main import main
from model import VERSION
from tests.support.build import DATA, EVERY_SAMPLE, ROOT
from tests.support.pages import pages_of, poppler, text_of

PARTY = DATA / "legacy" / "party.xlsx"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Gives the exit status and both outputs."""

    def run(line, *more):
        try:
            status = main([*line.split(), *map(str, more)])
        except SystemExit as leaving:
            status = leaving.code
        return status, *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    return run


def python(*arguments, **environment):
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and key != "QT_QPA_PLATFORM"}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=bare | environment, capture_output=True, encoding="utf-8", check=False)


def test_show_gives_the_documented_keys(run):
    assert run("new --sample gori -o gori.ambar") == (0, "", "")
    shown = json.loads(run("show gori.ambar --json")[1])
    wanted = {"people": "Longbeards", "basic_strength": 16, "total_strength": 19, "health": 15, "gep_combat": 4}
    assert shown["values"].items() >= wanted.items()
    axes = {"name": "Axes: One-handed", "specialties": ["Battleaxe"], "ranks": 7, "total": 20, "custom": False}
    for key, row in (
        ("skills", axes),
        ("abilities", {"name": "Wary", "level": 1, "custom": False}),
        ("weapons", {"name": "Battleaxe", "damage": "4B/5.5E", "custom": False}),
        ("armour", {"name": "Quilt Jerkin", "custom": False}),
    ):
        assert any(listed.items() >= row.items() for listed in shown[key])
    assert (shown["game"], shown["warnings"], shown["import_report"]) == ("ambarquenta", [], [])


@pytest.mark.parametrize(("game", "name"), EVERY_SAMPLE)
def test_a_sample_comes_back_from_a_workbook_byte_for_byte(run, tmp_path, game, name):
    run(f"new --game {game} --sample {name} -o a.ambar")
    for line in ("convert a.ambar -o b.xlsx", "convert b.xlsx -o c.ambar"):
        assert run(line) == (0, "", "")
    assert (tmp_path / "c.ambar").read_bytes() == (tmp_path / "a.ambar").read_bytes()


def test_a_concept_and_a_foe_can_be_asked_for(run):
    assert run("new --generate Stoors --concept burglar -o burglar.ambar")[0] == 0
    assert run("new --generate Uruk-hai --role archer --strength veteran -o archer.ambar")[0] == 0
    assert "Thieves' tools" in run("show burglar.ambar")[1]
    assert "Longbow" in run("show archer.ambar")[1]


def test_the_same_seed_generates_the_same_character(run, tmp_path):
    for name, seed in (("a", 5), ("b", 5), ("c", 6)):
        assert run(f"new --generate harfoots --seed {seed} -o {name}.ambar")[0] == 0
    first, same, other = ((tmp_path / f"{name}.ambar").read_bytes() for name in "abc")
    assert first == same != other


@pytest.mark.needs("pdftotext")
@pytest.mark.parametrize(("option", "pages"), [("", 12), ("--pages 1,3", 4), ("--summary", 2), ("--party", 1)])
def test_several_characters_make_one_pdf(run, tmp_path, option, pages):
    run("new --sample gori -o g.ambar")
    run("new --sample erland -o e.ambar")
    assert run(f"convert g.ambar e.ambar --paper Letter {option} -o both.PDF") == (0, "", "")
    content = (tmp_path / "both.PDF").read_bytes()
    assert len(pages_of(content)) == pages
    assert "Gori" in text_of(content)
    assert "Erland" in text_of(content)
    assert "(letter)" in poppler(content, "pdfinfo", "-")


def test_a_file_of_several_characters_needs_a_name(run):
    status, _, complaint = run("show", PARTY)
    assert status == 2
    assert all(words in complaint for words in ("party.xlsx", "Erland", "Wat Thistledown", "--character"))
    assert json.loads(run("show --json --character wat", PARTY)[1])["values"]["name"] == "Wat Thistledown"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("show missing.ambar", "missing.ambar: it cannot be read: no such file"),
        ("show .", "it cannot be read"),
        ("show cut.ambar", "cut.ambar: "),
        ("convert gori.ambar -o gori.doc", "gori.doc: its name must end in"),
        ("convert gori.ambar -o nowhere/gori.pdf", "gori.pdf: it cannot be written"),
        ("convert gori.ambar -o gori.ambar", "would replace the input"),
        ("convert gori.ambar gori.ambar -o two.xlsx", "only a PDF"),
        ("convert gori.ambar --pages 9 -o gori.pdf", "gori.pdf: "),
        ("convert gori.ambar --paper a5 -o gori.pdf", "a5"),
        ("new --game chess -o new.ambar", "chess"),
        ("new --sample frodo -o new.ambar", "gori"),
        ("new --generate Ents -o new.ambar", "Ents"),
        ("new --game fome --generate Men -o new.ambar", "no rules to generate"),
    ],
)
def test_a_failure_is_one_plain_line_and_changes_no_file(run, tmp_path, line, words):
    run("new --sample gori -o gori.ambar")
    (tmp_path / "cut.ambar").write_bytes((tmp_path / "gori.ambar").read_bytes()[:500])
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    status, printed, complaint = run(line)
    assert (status, printed, complaint.count("\n")) == (2, "", 1)
    assert words in complaint
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_version(run):
    assert run("--version") == (0, f"Ambarquenta {VERSION}\n", "")


def test_the_commands_need_no_qt_and_no_utf8_locale(tmp_path):
    file = tmp_path / "Гримгар 熊.xlsx"
    for line in (
        ["new", "--sample", "grimgar", "-o", file],
        ["convert", file, "-o", tmp_path / "g.pdf"],
        ["show", file],
    ):
        done = python("-X", "importtime", ROOT / "main.py", *line, PYTHONIOENCODING="ascii")
        assert done.returncode == 0
        assert "model.engine.sheet" in done.stderr
        assert "PySide6" not in done.stderr
    assert "Grimgár" in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="for Linux")
def test_on_linux_a_missing_display_is_named_and_a_desktop_entry_installed(tmp_path):
    assert "no display" in python(ROOT / "main.py").stderr
    assert python(ROOT / "main.py", "--install-desktop-entry", XDG_DATA_HOME=str(tmp_path)).returncode == 0
    entry = (tmp_path / "applications" / "ambarquenta.desktop").read_text()
    assert f'Exec="{sys.executable}" "{ROOT / "main.py"}" %F' in entry
    assert "*.ambar" in (tmp_path / "mime" / "packages" / "ambarquenta.xml").read_text()


def test_an_import_prints_its_account_and_its_questions_on_standard_error(run):
    status, output, errors = run("convert -o out.ambar", DATA / "legacy" / "house-rules.xlsx")
    account, *notices = errors.splitlines()
    assert (status, output) == (0, "")
    assert "skills seen" in account
    assert any("Stamina: Your sheet has 18 and the rules give 16." in notice for notice in notices)


def test_a_character_file_is_replaced_only_with_force(run, tmp_path):
    run("new --sample gori -o gori.ambar")
    played = (tmp_path / "gori.ambar").read_bytes()
    status, _, message = run("new -o gori.ambar")
    assert (status, "--force" in message, (tmp_path / "gori.ambar").read_bytes()) == (2, True, played)
    assert run("new -o gori.ambar --force")[0] == 0
    assert b"Gori" not in (tmp_path / "gori.ambar").read_bytes()


def test_a_pdf_and_an_untouched_export_are_replaced_and_a_players_workbook_is_not(run, tmp_path):
    for name in ("a.pdf", "a.pdf", "a.xlsx", "a.xlsx"):
        assert run("new --game lore -o", name)[0] == 0
    openpyxl.load_workbook(tmp_path / "a.xlsx").save(tmp_path / "a.xlsx")
    assert [run(f"new --game lore -o a.xlsx {force}")[0] for force in ("", "--force")] == [2, 0]


@pytest.mark.parametrize("option", ["--npc", "--seed 0", "--occupation Thief", "--pencil", "--summary", "--pages 1"])
def test_an_option_that_would_have_no_effect_is_refused(run, tmp_path, option):
    status, _, message = run(f"new -o a.ambar {option}")
    assert (status, option.split()[0] in message, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.parametrize(
    ("typed", "people"),
    [("Gondorian", "Gondorians"), ("woodman", "Woodmen"), ("Noldo", "Noldor"), ("lakemen", "Lake-men")],
)
def test_a_people_may_be_named_as_one_of_them(run, typed, people):
    assert run("new -o a.ambar --generate", typed)[0] == 0
    assert json.loads(run("show a.ambar --json")[1])["values"]["people"] == people


@pytest.mark.parametrize("name", ["n" * 300 + ".ambar", "n" * 300 + ".xlsx", "con.ambar", "NUL.pdf", "none/a.pdf"])
def test_a_name_that_cannot_be_written_gets_one_line(run, name):
    run("new --game lore -o in.ambar")
    status, _, message = run("convert in.ambar -o", name)
    assert (status, message.count("\n"), "cannot be written" in message) == (2, 1, True)


def test_a_forbidden_folder_gets_one_line(run, monkeypatch):
    def forbid(path, *arguments, **options):
        if "forbidden" in str(path):
            raise PermissionError(errno.EACCES, "Permission denied")
        return stat(path, *arguments, **options)

    run("new --game lore -o in.ambar")
    stat = os.stat
    monkeypatch.setattr(os, "stat", forbid)
    status, _, message = run("convert in.ambar -o forbidden/a.xlsx")
    assert (status, message) == (2, f"ambarquenta: forbidden{os.sep}a.xlsx: it cannot be written: permission denied\n")


def test_a_full_temporary_disk_gets_one_line(run, monkeypatch):
    def fail(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("openpyxl.worksheet._writer.NamedTemporaryFile", fail)
    status, _, message = run("new --game lore -o a.xlsx")
    assert (status, message.count("\n"), "temporary files" in message) == (2, 1, True)


def test_a_closed_pipe_gets_one_line(run, tmp_path):
    run("new --sample gori -o gori.ambar")
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, ROOT / "main.py", "show", tmp_path / "gori.ambar"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, text=True, check=False)
    os.close(writing)
    cause = "invalid argument" if sys.platform == "win32" else "broken pipe"
    assert (done.returncode, done.stderr) == (2, f"ambarquenta: the output cannot be written: {cause}\n")


@pytest.mark.needs("pdftotext")
def test_a_party_is_shown_and_printed_with_its_friends_apart_from_its_foes(run, tmp_path):
    party = DATA / "released" / "2" / "party.ambar-party"
    text = run("show", party)[1]
    assert text.index("round 2") < text.index("== MEMBERS ==") < text.index("== FOES ==") < text.index("Ufbag")
    assert run("convert --party -o tables.pdf", party)[0] == 0
    friends, foes = (" ".join(word.text for word in page) for page in pages_of((tmp_path / "tables.pdf").read_bytes()))
    assert ("FOME" in friends, "Ufbag" in friends, "Ufbag" in foes) == (True, False, True)
    assert run("convert --summary -o all.pdf", party)[0] == 0
    assert len(pages_of((tmp_path / "all.pdf").read_bytes())) >= 5
    assert "--character" in run("convert -o party.xlsx", party)[2]
    assert run("convert --character ufbag -o foe.ambar", party)[0] == 0

    (tmp_path / party.name).write_bytes(party.read_bytes())
    status, shown, complaint = run("show --json", party.name)
    assert (status, complaint.count("there is no such file")) == (0, 2)
    assert [len(json.loads(shown)[key]) for key in ("members", "foes", "missing")] == [0, 1, 2]


def test_wildcards_are_expanded_where_the_shell_has_left_them(run, tmp_path):
    (tmp_path / "[heroes]").mkdir()
    for name in ("gori", "erland"):
        run(f"new --sample {name} -o [heroes]/{name}.ambar")
    assert run("convert [heroes]/*.ambar --summary -o both.pdf") == (0, "", "")
    pages = [page.get_textpage().get_text_bounded() for page in PdfDocument((tmp_path / "both.pdf").read_bytes())]
    assert [("Erland" in page, "Gori" in page) for page in pages] == [(True, False), (False, True)]
    assert "Gori" in run("show [heroes]/g?ri.*")[1]
    assert "2 match" in run("show [heroes]/*")[2]
    assert run("show *.ambar")[2].startswith("ambarquenta: *.ambar: it cannot be read")


def test_complaints_are_in_utf_8_whatever_the_code_page(tmp_path):
    done = python(ROOT / "main.py", "show", tmp_path / "Гори.ambar", PYTHONIOENCODING="cp1252")
    assert "Гори.ambar: it cannot be read" in done.stderr
