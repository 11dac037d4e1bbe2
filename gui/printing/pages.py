"""The pages of a PDF, on the screen and on a printer."""

from pypdfium2 import PdfDocument
from PySide6.QtCore import QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QAbstractScrollArea

PRINT_DPI, POINTS_IN_AN_INCH = 300, 72
# In pixels: around each page, and for a notch of the wheel.
MARGIN, SCROLL_STEP = 8, 30


def page_size(pdf: PdfDocument, page: int) -> QSizeF:
    """In points."""
    return QSizeF(*pdf.get_page_size(page))


def picture_of(pdf: PdfDocument, page: int, scale: float) -> QImage:
    bitmap = pdf[page].render(scale=scale, rev_byteorder=True)
    return QImage(bytes(bitmap.buffer), bitmap.width, bitmap.height, bitmap.stride, QImage.Format.Format_RGB888).copy()


def print_pdf(pdf: PdfDocument, printer: QPrinter) -> None:
    ranges = printer.pageRanges()
    pages = [page for page in range(len(pdf)) if ranges.isEmpty() or ranges.contains(page + 1)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    with QPainter(printer) as painter:
        paper = printer.paperRect(QPrinter.Unit.DevicePixel).toRect()
        for number, page in enumerate(pages):
            if number:
                printer.newPage()
            image = picture_of(pdf, page, PRINT_DPI / POINTS_IN_AN_INCH)
            size = image.size().scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio)
            painter.drawImage(QRect(paper.topLeft(), size), image)


class PagesView(QAbstractScrollArea):
    """As wide as the view, one beneath the other. Only the pages in sight are rendered and kept."""

    def __init__(self) -> None:
        super().__init__()
        self.pdf: PdfDocument | None = None
        self.pictures: dict[int, QImage] = {}
        self.viewport().setBackgroundRole(QPalette.ColorRole.Dark)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(SCROLL_STEP)

    def close_pdf(self) -> None:
        if self.pdf is not None:
            self.pdf.close()
        self.pdf = None

    def show_pdf(self, content: bytes) -> None:
        self.close_pdf()
        self.pdf = PdfDocument(content)
        self.fit()

    def shown_size(self, pdf: PdfDocument) -> QSize:
        """All pages of a sheet have one size."""
        paper = page_size(pdf, 0)
        return (paper * (max(self.viewport().width() - 2 * MARGIN, MARGIN) / paper.width())).toSize()

    def fit(self) -> None:
        self.pictures = {}
        if self.pdf is not None:
            height = len(self.pdf) * (self.shown_size(self.pdf).height() + MARGIN) + MARGIN
            self.verticalScrollBar().setRange(0, max(height - self.viewport().height(), 0))
            self.verticalScrollBar().setPageStep(self.viewport().height())
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (pdf := self.pdf) is None:
            return
        size = self.shown_size(pdf)
        pitch = size.height() + MARGIN
        top = self.verticalScrollBar().value()
        in_sight = range(top // pitch, min((top + self.viewport().height()) // pitch + 1, len(pdf)))
        scale = self.devicePixelRatioF() * size.width() / page_size(pdf, 0).width()
        self.pictures = {page: self.pictures.get(page) or picture_of(pdf, page, scale) for page in in_sight}
        with QPainter(self.viewport()) as painter:
            for page, picture in self.pictures.items():
                picture.setDevicePixelRatio(self.devicePixelRatioF())
                painter.drawImage(MARGIN, MARGIN + page * pitch - top, picture)
