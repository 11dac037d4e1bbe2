"""Where the player was when the editor ended: the open files, the page of each, and the tab in view."""

from gui.app.recent import remember_paths, remembered_paths
from gui.app.workspace import Workspace
from gui.components import settings
from gui.session import Session


def remember_place(window: Workspace) -> None:
    filed = {own.path: own.page for own in window.opened if isinstance(own, Session) and own.path}
    remember_paths("open", filed)
    settings.remember("pages", "\n".join(filed.values()))
    settings.remember("file in view", str(window.session.path or "") if window.view else "")


def return_to_place(window: Workspace) -> None:
    pages = dict(zip(remembered_paths("open"), str(settings.remembered("pages") or "").split("\n"), strict=False))
    for session in window.filed:
        if session.path in pages:
            window.turn_to_page(session, pages[session.path])
        if str(session.path) == settings.remembered("file in view"):
            window.bring_forward(session)
