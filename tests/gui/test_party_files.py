"""A party is opened, saved, moved and recovered as safely as a character."""

import json

import pytest

from gui.app.start_cards import PartyCard
from gui.session import Session
from model.files import ambar_format
from tests.support.build import change, sample
from tests.support.company import gather
from tests.support.player import choosing, click, press, saying, settle


def wound(session, points):
    session.edit(session.sheet.document.with_values({session.sheet.rules.values["wound_points"]: points}), "Wound")


def wounds_in(path):
    return json.loads(path.read_bytes())["values"].get("wound_points", 0)


def close_the_characters(player):
    while player.window.sessions:
        player.window.bring_forward(player.window.sessions[0])
        player.do("Ctrl+W")
    player.window.bring_forward(player.window.parties[0])


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "campaign").mkdir()
    return tmp_path / "campaign"


@pytest.fixture
def company(player, folder):
    company = gather(player, folder, "gori", "erland")
    close_the_characters(player)
    player.save(folder / "band.ambar-party")
    return company


def start_a_fight(company):
    company.party.add_foes([sample("grimgar").document])
    company.turn_to("Fight")
    company.click("Begin the fight")
    company.roll_and_apply()
    wound(company.session("Gori"), 4)
    wound(company.session("Grimgár"), 9)
    settle()


def test_a_fight_reopens_where_it_was_left_after_its_folder_has_moved(company, player, folder):
    start_a_fight(company)
    company.click(company.view.page.next.words)
    rows, log = [row.spoken for row in company.rows], company.view.page.entries.plain_text()
    player.do("Ctrl+S")
    player.do("Ctrl+Q")
    player.crash()
    player.start(folder.rename(folder.with_name("elsewhere")) / "band.ambar-party")
    assert company.view.page.round.text() == "Round 1"
    assert [row.spoken for row in company.rows] == rows
    assert company.rows[1].is_acting
    assert company.view.page.entries.plain_text() == log
    assert (company.figures("Gori", "wound_points"), company.figures("Grimgár", "wound_points")) == ([4], [9])
    assert not company.party.modified


def test_quitting_asks_and_the_next_start_brings_the_party_back(company, player, folder):
    start_a_fight(company)
    player.do("Ctrl+Q", saying("The Party has changes", "Save All"))
    assert wounds_in(folder / "gori.ambar") == 4
    player.crash()
    player.start()
    assert company.row("Grimgár").now.wounds == 9
    player.window.show_start()
    settle()
    (card,) = player.window.start.findChildren(PartyCard)
    assert (card.glimpse.line, card.glimpse.fight_round) == ("2 members and 1 foe", 1)


def test_a_missing_or_damaged_member_costs_nothing_else_and_can_be_located(company, player, folder):
    player.do("Ctrl+W")
    moved = (folder / "gori.ambar").rename(folder.parent / "gori.ambar")
    player.window.files.open(folder / "band.ambar-party")
    settle()
    assert [member.sheet.name for member in company.party.members] == ["Erland Gerefel"]
    (prompt,) = company.view.page.rosters[0].prompts.values()
    assert "Gori, son of Nori cannot be opened" in prompt.text()
    player.do("Ctrl+S")
    assert "gori.ambar" in (folder / "band.ambar-party").read_text("utf-8")
    (folder / "broken.ambar").write_text("{")
    player.do(lambda: click(prompt, "Locate…"), choosing(folder / "broken.ambar"), saying("damaged"))
    player.do(lambda: click(prompt, "Locate…"), choosing(moved))
    player.do("Ctrl+S")
    listed = json.loads((folder / "band.ambar-party").read_bytes())["lists"]["members"]
    assert sorted(row["file"] for row in listed) == ["../gori.ambar", "erland.ambar"]
    assert not prompt.isVisible()


def test_a_member_in_its_own_tab_is_the_one_in_the_party(company, player, folder):
    party = company.party
    player.window.files.open(folder / "gori.ambar")
    assert player.session is party.members[0]
    player.enter(13, "wound_points")
    player.do("Ctrl+W")
    player.do("Ctrl+Shift+P")
    table = company.view.page.rosters[0].tables["ambarquenta"].roster
    columns = dict(zip(table.lines[0].texts, zip(*(line.texts for line in table.lines[1:]), strict=True), strict=True))
    assert columns["Defence"] == ("10", "16")
    wound(company.session("Erland"), 13)
    settle()
    assert "Hurt, Fresh" in table.lines[2].texts
    player.do("Ctrl+W", saying("Gori, son of Nori has changes", "Discard All"))
    assert (player.window.adopted, wounds_in(folder / "gori.ambar")) == ([], 0)


def test_a_foes_sheet_is_edited_and_saved_in_the_party(company, player, folder):
    company.party.add_foes([sample("grimgar").document])
    player.do("Ctrl+S")
    company.turn_to("Grimgár")
    player.enter("Bear", "name")
    assert player.window.parties[0].modified
    player.do("Ctrl+S")
    (foe,) = json.loads((folder / "band.ambar-party").read_bytes())["lists"]["foes"]
    assert foe["character"]["values"]["name"] == "Bear"
    assert not player.window.parties[0].modified
    player.do("Ctrl+Shift+S", choosing(folder / "bear.ambar"))
    assert ambar_format.loads((folder / "bear.ambar").read_bytes()) == player.window.parties[0].foes[0].sheet.document
    player.do("Ctrl+Shift+P")
    player.do("Ctrl+Z")
    assert [session.path.name for session in player.window.sessions] == ["bear.ambar"]


def test_members_without_files_get_new_ones_beside_the_party_and_replace_nothing(company, player, folder):
    before = (folder / "gori.ambar").read_bytes()
    newcomers = [Session(change(sample("menelor"), name=name).document) for name in ("gori", "Who/is: he?", "NUL")]
    company.party.add_members(newcomers)
    player.do("Ctrl+S")
    assert [member.path.name for member in newcomers] == ["gori 2.ambar", "Whois he.ambar", "_NUL.ambar"]
    assert ((folder / "gori.ambar").read_bytes(), company.party.modified) == (before, False)
    assert "gori 2.ambar" in company.view.message.text()


def test_a_fight_is_recovered_with_a_member_who_has_no_file(company, player, folder):
    party = company.party
    player.open(sample("menelor"))
    party.add_members([player.session])
    player.do("Ctrl+Shift+P")
    start_a_fight(company)
    rows = [row.spoken for row in company.rows]
    assert player.window.recovery.write()
    player.crash()
    player.start(folder / "band.ambar-party", replies=[saying("unsaved work", "Recover")])
    assert player.window.opened == [company.party]
    assert [row.spoken for row in company.rows] == rows
    assert (company.party.path, company.party.modified) == (folder / "band.ambar-party", True)
    assert company.session("Gori").path == folder / "gori.ambar"


def test_an_earlier_version_opens_as_a_copy_with_the_same_members(company, player):
    first = company.party
    first.add_foes([sample("grimgar").document])
    player.do("Ctrl+S")
    player.do(player.window.files.open_earlier_version, lambda dialog: click(dialog, "Open as a Copy"))
    assert (company.party.path, company.party.foes, company.party.members) == (None, [], first.members)


def test_a_party_that_changed_on_disk_is_loaded_anew(company, player, folder):
    path = folder / "band.ambar-party"
    path.write_text(path.read_text("utf-8").replace("The Party", "The Others"), "utf-8")
    player.do(lambda: player.window.files.open(path), saying("changed on disk", "Load the changes"))
    assert [party.sheet.name for party in player.window.parties] == ["The Others"]
    assert len(company.party.members) == 2


def test_a_party_is_exported_and_survives_a_zoom(company, player, folder):
    start_a_fight(company)
    player.do("Ctrl+Shift+E", choosing(folder / "band.pdf"))
    assert (folder / "band.pdf").read_bytes().startswith(b"%PDF")
    press("Ctrl+=")
    wound(company.session("Gori"), 5)
    settle()
    assert company.row("Gori").now.wounds == 5
    press("Ctrl+0")


def test_a_new_start_returns_to_the_partys_page_though_it_was_saved_on_another(company, player):
    company.turn_to("Log")
    player.do(player.window.close)
    player.start()
    assert company.party.page == "log"


def test_a_sample_whose_joining_is_undone_is_no_unsaved_work(company, player):
    company.party.add_members([sample_session := Session(sample("menelor").document)])
    assert sample_session.modified
    player.do("Ctrl+Z")
    player.do("Ctrl+Q")
    player.crash()
    player.start()
    assert len(company.party.members) == 2
