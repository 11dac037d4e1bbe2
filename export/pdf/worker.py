"""What the preview's own process runs."""

import multiprocessing
import os
from collections.abc import Sequence
from threading import Thread

from export.pdf.options import PrintOptions
from model.engine.sheet import Sheet
from model.files import ambar_format


def leave_with_parent() -> None:
    """So that a killed editor leaves no process behind."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    Thread(target=wait, daemon=True).start()


def set_pages(documents: Sequence[bytes], options: PrintOptions) -> tuple[bytes, list[str]]:
    from export.pdf.printing import to_pdf

    return to_pdf([Sheet(ambar_format.loads(document)) for document in documents], options)
