"""Where the player was when the editor ended: the open files, the tab and the page."""

from gui.app.recent import remember_paths
from gui.app.workspace import Workspace
from gui.components import settings
from gui.session import Session


def remember_place(window: Workspace) -> None:
    remember_paths("open", (own.path for own in window.opened if isinstance(own, Session) and own.path))
    settings.remember("file in view", str(window.session.path or "") if window.view else "")
    if window.party_view:
        settings.remember("page in view", window.party_view.session.page)
    else:
        settings.remember("page in view", window.editor.page.page.title if window.editor else "")


def return_to_place(window: Workspace) -> None:
    session = next((own for own in window.filed if str(own.path) == settings.remembered("file in view")), None)
    if session is None:
        return
    window.bring_forward(session)
    page = str(settings.remembered("page in view"))
    if window.party_view:
        window.party_view.turn_to(page)
    elif editor := window.editor:
        editor.turn_to(next((view for view in editor.pages if view.page.title == page), editor.page))
