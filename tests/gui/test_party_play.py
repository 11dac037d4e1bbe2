"""A party at the table, in the real window. The figures are those of worked cases that follow the book."""

from tests.support.build import cell, get, sample
from tests.support.company import gather
from tests.support.player import press, saying, settle

ALL = ("Erland", "Gori", "Grimgár", "Menelor")


def set_values(session, **values):
    fields = session.sheet.rules.values
    session.edit(session.sheet.document.with_values({fields[key]: value for key, value in values.items()}), "Edit")
    settle()


def with_open_ended_rolls(company):
    set_values(company.party.house_rules, open_ended=True)
    company.turn_to("House Rules")
    company.click("Hand them to all")


def of_all(company, key):
    return [company.figures(name, key)[0] for name in ALL]


def test_a_round_of_melee_with_parries(player, tmp_path):
    company = gather(player, tmp_path, "grimgar", "erland")
    with_open_ended_rolls(company)
    company.turn_to("Fight")
    company.click("Begin the fight")
    company.type_dice("6 9", "7 2")
    company.apply()
    assert [(row.now.name, row.now.initiative, row.now.points, row.is_acting) for row in company.rows] == [
        ("Erland Gerefel", "22", 22, True),
        ("Grimgár", "22", 23, False),
    ]

    company.click_on("Grimgár")
    company.type_dice("6 5", "4 5")
    company.apply()
    assert [row.now.points for row in company.rows] == [13, 15]

    company.click("Next: Grimgár")
    company.click_on("Erland")
    company.type_dice("7 4", "3 6", "52", "1 3")
    erland = company.row("Erland")
    assert (erland.is_target, erland.now.health_level, erland.after.health_level) == (True, "Hale", "Hurt")
    company.apply()
    struck = [(row.now.points, row.now.wounds) for row in company.rows]
    assert struck == [(8, 14), (4, 0)]
    press("Ctrl+Z")
    assert [(row.now.points, row.now.wounds) for row in company.rows] == [(13, 0), (15, 0)]
    press("Ctrl+Y")
    assert [(row.now.points, row.now.wounds) for row in company.rows] == struck

    company.view.page.list.setFocus()
    press("Up", "Space", "Down", "Return")
    company.type_dice("8 6", "5 6", "20", "4 6")
    company.apply()
    assert [row.now.points for row in company.rows] == [0, 2]
    company.click("End the fight")
    company.apply()
    state = ("wound_points", "health_level", "weariness_points", "universal_penalty", "physical_penalty")
    assert company.figures("Erland", *state) == [14, "Hurt", 2, 2, 3]
    assert company.figures("Grimgár", *state) == [10, "Hale", 2, 0, 1]
    assert get(company.session("Erland").sheet, "injuries", 0, "notation") == "Chest S2-E"
    assert get(company.session("Grimgár").sheet, "injuries", 0, "notation") == "Thigh (R) M1-E"
    assert get(company.session("Erland").sheet, "skills", "Blades: Medium", "marker")


def test_a_test_that_is_left_due_is_a_button_in_the_row(player, tmp_path):
    company = gather(player, tmp_path, "grimgar", "erland")
    company.turn_to("Fight")
    company.click_on("Grimgár")
    company.click_on("Erland")
    company.type_dice("7 4", "3 6", "52")
    company.click("Apply the attack")
    assert "Roll Shock" in company.row("Erland").spoken
    company.click_on("Erland", x=640, up=6)
    company.type_dice("5 5")
    company.apply()
    assert company.row("Erland").now.dues == []


def test_a_step_is_given_up_when_its_target_leaves(player, tmp_path):
    company = gather(player, tmp_path, "gori")
    company.party.add_foes([sample("erland").document])
    company.turn_to("Fight")
    company.click_on("Gori")
    company.click_on("Erland")
    company.view.page.list.setFocus()
    press("Delete")
    assert (company.panel.record, len(company.rows)) == (None, 1)
    assert "has left the party" in company.view.message.text()


def test_a_days_march_and_a_camp(player, tmp_path):
    company = gather(player, tmp_path, "erland", "gori", "grimgar", "menelor")
    with_open_ended_rolls(company)
    company.turn_to("Travel and rest")
    company.click("March…")
    company.answer("length", 240)
    assert company.view.page.table.roster.lines[2].texts[2] == "Fresh → Weary, 45"
    company.apply()
    assert of_all(company, "weariness_points") == [24, 45, 24, 24]
    company.click("March…")
    company.answer("length", 160)
    company.apply()
    assert of_all(company, "weariness_points") == [40, 75, 40, 40]
    assert of_all(company, "weariness_level") == ["Tired", "Spent", "Weary", "Weary"]

    company.click("Camp…")
    company.type_dice("1 3")
    for key, answer, dice in (("metal_armour", True, "2 3"), ("watch#3", True, "1 3"), ("no_bedding#4", False, "5 2")):
        company.answer(key, answer)
        company.type_dice(dice)
    company.apply()
    company.click("Rest…")
    company.answer("minutes", 60)
    company.apply()
    assert of_all(company, "weariness_points") == [13, 31, 0, 0]
    assert of_all(company, "physical_penalty") == [2, 6, 1, 1]
    company.click("March…")
    assert float(company.panel.record["march"]["speed"]) == 2.1

    press("Esc")
    for _ in range(4):
        press("Ctrl+Z")
    assert of_all(company, "weariness_points") == [0] * 4
    assert [box.value() for box in company.view.page.clock] == [1, 8, 0]


def test_three_orcs_come_in_one_step_and_the_fallen_go_in_one(player, tmp_path):
    company = gather(player, tmp_path, "gori")
    company.turn_to("Fight")
    company.add_foes(3)
    orcs = company.party.foes
    assert len({orc.sheet.name for orc in orcs}) == 3
    assert {get(orc.sheet, "race") for orc in orcs} == {"Orc"}
    set_values(orcs[1], wound_points=500)
    assert [row.now.health_level for row in company.rows] == ["Hale", "Hale", "Dead", "Hale"]
    company.click("Remove the fallen")
    assert company.party.foes == [orcs[0], orcs[2]]
    press("Ctrl+Z")
    assert company.party.foes == orcs
    press("Ctrl+Z")
    assert len(company.rows) == 1


def test_a_secret_roll_takes_the_totals_as_they_stand(player, tmp_path):
    company = gather(player, tmp_path, "erland", "gori", "menelor")
    # Observe is +16. Hurt costs 1 (p. 225).
    set_values(company.session("Erland"), wound_points=13)
    company.turn_to("Secret rolls")
    table = company.view.page.table
    table.setFocus()
    press("Down", "Space")
    company.click("Observe")
    company.type_dice("4 5")
    assert [line.texts[-1] for line in table.roster.lines[:3]] == ["Rolled for Observe", "24", ""]
    company.apply()
    company.turn_to("Log")
    log = company.view.page.entries.plain_text()
    assert ("Erland Gerefel 24" in log, "Gori" in log, "Menelor" in log) == (True, False, True)
    assert not company.session("Menelor").modified


def test_house_rules_are_typed_handed_out_and_taken_back(player, tmp_path):
    company = gather(player, tmp_path, "erland", "gori")
    company.turn_to("House Rules")
    company.view.page.settings.go_to(cell(company.party.house_rules.sheet, "special_damage"))
    press("Space")
    assert "Erland Gerefel, Gori" in company.view.page.standing.text()
    company.click("Hand them to all")
    assert company.figures("Gori", "special_damage") == [True]
    set_values(company.session("Gori"), wound_points=1)
    player.do("Ctrl+Z", saying("Edited since this step: Gori", "Cancel"))
    company.session("Gori").undo.undo()
    press("Ctrl+Z", "Ctrl+Z")
    assert not any(get(own.sheet, "special_damage") for own in (*company.party.members, company.party.house_rules))


def test_a_member_of_a_companion_game_is_listed_and_does_not_fight(player, tmp_path):
    player.window.open_sample("fome", "example")
    company = gather(player, tmp_path, "gori")
    assert len(company.view.page.rosters[0].tables["fome"].roster.lines) == 2
    for title in ("Secret rolls", "Travel and rest", "House Rules", "Fight"):
        company.turn_to(title)
    assert [row.now.name for row in company.rows] == ["Gori"]
