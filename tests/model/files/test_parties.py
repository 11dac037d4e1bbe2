import json
import os

import pytest

from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.files import ambar_format, parties
from model.games import party
from model.games.ambarquenta.party import foes
from tests.support.build import get, sample


def opened(folder, **entries):
    content = json.dumps({"format": "ambar-party", "version": 2, **entries}).encode()
    return parties.loads(content, folder / "band.ambar-party")


def written(whole, folder):
    return json.loads(parties.dumps(whole, folder / "band.ambar-party"))


def test_unknown_entries_and_a_damaged_foe_are_kept(tmp_path):
    lists = {"foes": [{"id": 1, "name": "Snaga", "character": {"format": "ambar"}}], "loot": [{"gold": 3}]}
    whole = opened(tmp_path, weather="rain", values={"mood": 1}, lists=lists)
    assert parties.read_members(whole)[1][0].startswith("Snaga cannot be opened: it is damaged")
    again = written(whole, tmp_path)
    assert (again["weather"], again["values"], again["lists"]) == ("rain", {"mood": 1}, lists)


def test_paths_follow_the_party_to_another_folder_letter_for_letter(tmp_path):
    whole = opened(tmp_path, lists={"members": [{"file": "two  spaces.ambar"}, {"file": "b.ambar"}]})
    assert written(whole, tmp_path / "old")["lists"]["members"] == [
        {"id": 1, "file": "../two  spaces.ambar"},
        {"id": 2, "file": "../b.ambar"},
    ]


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ({"version": 3}, "newer release"),
        ({"lists": {"members": [{"file": 3}]}}, "damaged"),
        ({"lists": {"members": [{"file": "a\0b"}]}}, "damaged"),
        ({"lists": {"members": [{"file": "a/" * 3000}]}}, "damaged"),
        ({"lists": {"members": [{}] * 201}}, "more than 200 members"),
        ({"values": {"clock": -1}}, "Clock"),
        ({"house_rules": []}, "campaign"),
    ],
)
def test_a_damaged_party_is_refused_in_words(tmp_path, entries, words):
    with pytest.raises(Refusal, match=words):
        opened(tmp_path, **entries)


def test_a_folder_or_a_party_is_no_member(tmp_path):
    (tmp_path / "band.ambar-party").write_bytes(parties.dumps(parties.new("Band"), tmp_path))
    members, absences = parties.read_members(
        opened(tmp_path, lists={"members": [{"file": "."}, {"file": "band.ambar-party"}, {}]})
    )
    assert members == []
    assert [words.rpartition(": ")[2] for words in absences] == [
        "there is no such file.",
        "it holds a whole party.",
        "it was never saved.",
    ]


@pytest.mark.skipif(os.name == "nt", reason="Windows allows such a name")
def test_a_path_that_the_system_cannot_spell_is_refused(tmp_path):
    with pytest.raises(Refusal, match="damaged"):
        opened(tmp_path, lists={"members": [{"file": "a\ud800"}]})


def test_a_member_who_is_listed_twice_counts_once(tmp_path):
    (tmp_path / "gori.ambar").write_bytes(ambar_format.dumps(sample("gori").document))
    members, absences = parties.read_members(opened(tmp_path, lists={"members": [{"file": "gori.ambar"}] * 2}))
    assert (len(members), len(absences)) == (1, 1)


def test_the_clock_counts_six_seconds_a_round():
    assert str(party.Time.at((26 * 3600 + 5 * 60) // 6)) == "Day 2, 2:05"


def test_others_alike_become_foes_with_their_own_state():
    data = ambar_format.to_data(sample("erland").document)
    data["values"] |= {"name": "Thug", "wound_points": 3}
    data["lists"]["alike"] = [{"name": "Tall one", "wound_points": 14, "injury_levels": 4}, {"wound_points": 1}]
    band = [Sheet(foe) for foe in foes.copies(ambar_format.from_data(data), 1, {"Thug"})]
    assert [[get(foe, key) for key in ("name", "wound_points", "injury_levels")] for foe in band] == [
        ["Thug 2", 3, 0],
        ["Tall one", 14, 4],
        ["Thug 3", 1, 0],
    ]
    assert not any("alike" in foe.document.tables for foe in band)
