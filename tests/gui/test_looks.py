"""The window can be read and used in both palettes, with large text and from the keyboard."""

import gc

import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QHeaderView, QLabel, QTabBar, QWidget

from gui.components import theme
from gui.components.track_boxes import TrackBoxes
from gui.play.action_dialog import ActionDialog
from gui.session import Session
from model.games.game import game_of
from tests.support.build import ONE_OF_EACH, action, make, sample
from tests.support.player import press, settle

every_game = pytest.mark.parametrize(("game", "name"), ONE_OF_EACH)


def luminance(colour):
    """As the Web Content Accessibility Guidelines define it."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour.getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
@pytest.mark.parametrize("ink", ["ink", "faint", "accent", "warning"])
@pytest.mark.parametrize("ground", ["paper", "panel", "field", "selected", "changed"])
def test_every_ink_stands_out_from_every_ground(colours, ink, ground):
    darker, lighter = sorted(luminance(getattr(colours, name)) for name in (ink, ground))
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5


def test_an_open_sheet_follows_the_system_into_the_dark(gori):
    theme.choose_scheme("dark")
    settle()
    image = gori.window.grab().toImage()
    spots = [image.pixelColor(x, y) for x in range(0, image.width(), 9) for y in range(0, image.height(), 9)]
    assert sum(spot.lightness() > 200 for spot in spots) < len(spots) / 20


@every_game
@pytest.mark.parametrize(
    ("zoom", "width", "height"), [(100, 1366, 728), (100, 1100, 600), (125, 1366, 728), (200, 2732, 1456)]
)
def test_no_page_scrolls_sideways_or_cuts_a_label_short(player, game, name, zoom, width, height):
    player.window.zoom_to(zoom)
    player.open(sample(name, game))
    player.window.resize(width, height)
    settle()
    for page in player.editor.pages:
        player.editor.turn_to(page)
        settle()
        assert player.window.size().toTuple() == (width, height)
        assert not page.horizontalScrollBar().isVisible(), page.page.title
        for label in page.findChildren(QLabel):
            assert not label.isVisible() or label.wordWrap() or label.width() >= label.sizeHint().width()
        for view in filter(QWidget.isVisible, page.views):
            assert view.horizontalHeader().length() <= view.viewport().width()
            for (_, column), face in view.source.faces.items():
                if not (face.cell or face.control or face.title or view.is_summary) and len(face.text) < 50:
                    assert face.type.width(face.text) <= view.columnWidth(column), face.text


def test_the_window_can_be_as_small_as_a_laptops_screen_at_double_size(gori):
    gori.window.resize(683, 364)
    settle()
    assert gori.window.size().toTuple() == (683, 364)
    assert gori.editor.page.width() > 600


def test_an_empty_tick_box_can_be_seen_in_the_dark(gori):
    theme.choose_scheme("dark")
    dialog = ActionDialog(gori.window, gori.session, action(gori.sheet, "Corruption"))
    dialog.show()
    image = dialog.answers["tested"].field.grab().toImage()
    lights = [luminance(image.pixelColor(x, y)) for x in range(16) for y in range(image.height())]
    assert (max(lights) + 0.05) / (min(lights) + 0.05) >= 3
    dialog.close()


def test_the_tracks_of_the_play_page_are_on_its_first_screen(gori):
    gori.turn_to("Play")
    assert all(boxes.visibleRegion().boundingRect() == boxes.rect() for boxes in gori.editor.findChildren(TrackBoxes))


def unnamed(parent):
    return [
        widget
        for widget in parent.findChildren(QWidget)
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and widget.isVisible()
        and not (widget.focusProxy() or isinstance(widget, QTabBar | QHeaderView))
        and not isinstance(widget.parent(), QComboBox | QTabBar)
        and not (widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text()))
    ]


@every_game
def test_every_control_has_an_accessible_name(player, game, name):
    assert unnamed(player.window) == []
    player.open(sample(name, game))
    for page in player.editor.pages:
        player.editor.turn_to(page)
        settle()
        assert unnamed(player.window) == []
    for offered in game_of(player.sheet).actions:
        dialog = ActionDialog(player.window, player.session, offered)
        dialog.show()
        assert unnamed(dialog) == []
        dialog.close()


def test_tab_walks_the_sections_of_a_page_in_reading_order(player):
    player.open(sample())
    player.select("defence")
    parts, reached = player.editor.page.views, []
    for _ in range(150):
        if (focus := QApplication.focusWidget()) in parts and focus not in reached:
            reached.append(focus)
        press("Tab")
    assert reached == parts


def test_a_players_text_is_never_markup(player):
    player.open(make(name="<b>R&D</b>"))
    player.open(make(name="<img src=x>", skills=["<i>Delve"]))
    player.select("skills", 0, "total")
    assert "<i>Delve" in player.editor.explanation.remarks.plain_text()
    assert player.window.tabs.title(1) == "<b>R&D</b>"


def test_editing_and_reopening_leave_nothing_behind(gori):
    """What piles up makes a program slower the longer it runs."""

    def census():
        settle()
        gc.collect()
        return len(gori.window.findChildren(QObject)), sum(isinstance(thing, Session) for thing in gc.get_objects())

    def work():
        gori.open(sample("erland"))
        for score in (12, 13):
            gori.enter(score, "basic_strength")
        gori.session.undo.setClean()
        press("Ctrl+W")

    work()
    before = census()
    for _ in range(5):
        work()
    assert census() == before
