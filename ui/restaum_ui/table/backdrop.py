"""The wood behind the pegs, painted a little at a time so that the window never waits for it."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QObject, QRect, QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QPainter, QPixmap, QTransform

from restaum.geometry import Board
from restaum_ui.look import wood
from restaum_ui.look.theme import Theme, tint

_PIXELS_AT_A_TIME = 250_000
_MILLISECONDS_FOR_THE_PEGS = 15  # which come first


class Sight(NamedTuple):
    """What the view looks at, and how."""

    board: Board
    theme: Theme
    transform: QTransform
    size: QSize
    pixel_ratio: float


class _Painting(NamedTuple):
    sight: Sight
    pixmap: QPixmap


def _paint_in_steps(sight: Sight) -> Iterator[_Painting | None]:
    """Band by band and layer by layer; the last step gives the painting."""
    board, theme, transform, size, ratio = sight
    whole = QPixmap(size * ratio)
    # A clip in place of this pixmap would not spare Qt the rest of each curve.
    band = QPixmap(whole.width(), max(1, _PIXELS_AT_A_TIME // whole.width()))
    for top in range(0, whole.height(), band.height()):
        band.fill(tint(theme.page))
        for layer in wood.LAYERS:
            with QPainter(band) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setTransform(transform * QTransform(ratio, 0, 0, ratio, 0, -top))
                layer(painter, board, theme)
            yield None
        with QPainter(whole) as painter:
            painter.drawPixmap(0, top, band)
    whole.setDevicePixelRatio(ratio)
    yield _Painting(sight, whole)


class Backdrop(QObject):
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._wanted: Sight | None = None
        self._done: _Painting | None = None
        self._steps: Iterator[_Painting | None] = iter(())
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)

    def paint(self, painter: QPainter, rect: QRectF | QRect, sight: Sight) -> None:
        """Until this sight is finished, the last one is stretched, or plain wood stands in."""
        if sight != self._wanted:
            self._wanted, self._steps = sight, _paint_in_steps(sight)
            self._timer.start(_MILLISECONDS_FOR_THE_PEGS)
        done = self._done
        painter.save()
        if done and done.sight == sight:
            painter.resetTransform()
            painter.drawPixmap(0, 0, done.pixmap)
        else:
            painter.fillRect(rect, tint(sight.theme.page))
            if done and (done.sight.board, done.sight.theme) == (sight.board, sight.theme):
                painter.setTransform(done.sight.transform.inverted()[0], combine=True)
                painter.drawPixmap(0, 0, done.pixmap)
            else:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                wood.paint_plain_board(painter, sight.board, sight.theme)
        painter.restore()

    def _advance(self) -> None:
        self._timer.setInterval(0)
        if painting := next(self._steps):
            self._timer.stop()
            self._done, self._steps = painting, iter(())
            self.finished.emit()
