"""Dims the window and holds the open sheets, of which only the last one shows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from restaum_ui.look.style import active_theme
from restaum_ui.look.style_sheet import dress
from restaum_ui.look.theme import tint

if TYPE_CHECKING:
    from restaum_ui.sheets.sheet import Sheet

_MARGIN = 8
_NARROWEST_ASIDE = 372


class Overlay(QWidget):
    changed = Signal()
    announced = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.board: QWidget | None = None
        self._sheets: list[Sheet] = []
        self._revealing = QTimer(self, singleShot=True, interval=0)
        self._revealing.timeout.connect(self._reveal)
        self.hide()

    @property
    def top(self) -> Sheet | None:
        return self._sheets[-1] if self._sheets else None

    def open(self, sheet: Sheet) -> None:
        if self.top:
            self.top.hide()
        sheet.finished.connect(self._remove)
        self._sheets.append(sheet)
        self._show_top()

    def _remove(self) -> None:
        self._sheets.pop().deleteLater()
        self._show_top()

    def _show_top(self) -> None:
        """The window dims in one frame and the sheet comes in the next, so that neither is late."""
        self.setVisible(self.top is not None)
        self.raise_()
        if self.top:
            self.setFocus()
            self.update()
        self.changed.emit()

    def _reveal(self) -> None:
        if (sheet := self.top) and sheet.isHidden():
            dress(self)
            sheet.setParent(self)
            self._place()
            sheet.show()
            sheet.first_focus.setFocus()
            self.announced.emit(f"{sheet.accessibleName()}. {sheet.accessibleDescription()}")

    def _room_aside(self) -> QRect | None:
        """The room beside the board, if the top sheet wants that and there is enough."""
        if self.top and self.top.aside and self.board and self.board.x() >= _NARROWEST_ASIDE:
            return QRect(0, 0, self.board.x(), self.height())
        return None

    def _place(self) -> None:
        if not (sheet := self.top):
            return
        aside = self._room_aside()
        room = (aside or self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        sheet.ensurePolished()
        sheet.set_roomy(self.width() > 480 and self.height() > 560)
        width = min(sheet.widest, room.width())
        height = sheet.tallest or max(sheet.heightForWidth(width), 0) or sheet.sizeHint().height()
        box = QRect(0, 0, width, min(height, room.height()))
        box.moveCenter(room.center())
        if aside:
            box.moveRight(aside.right())
        sheet.setGeometry(box)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def focusNextPrevChild(self, next: bool) -> bool:
        if self.hasFocus():  # and not a sheet, which asks this too as it hides
            self._reveal()
        return super().focusNextPrevChild(next)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Qt's own would repaint the whole window."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Only a key that is quicker than its sheet gets here."""
        self._reveal()
        if self.top:
            QApplication.sendEvent(self.top.first_focus, event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._reveal()
        if self.top and not self.top.geometry().contains(event.position().toPoint()):
            self.top.reject()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of the one that opened a sheet must not close it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if aside := self._room_aside():
                painter.fillRect(aside, tint(active_theme().page))
            else:
                painter.fillRect(self.rect(), tint(active_theme().scrim, 0.45))
        if self.top and self.top.isHidden():
            self._revealing.start()
