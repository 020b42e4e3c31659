"""Art that is rendered once for a size, and then copied."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from restaum_ui.look.brushes import ORIGIN, around
from restaum_ui.look.theme import Theme

Art = Callable[[QPainter, Theme], None]


def stamp(painter: QPainter, art: Art, theme: Theme, reach: float) -> None:
    """Like `art(painter, theme)`, to the nearest pixel. The art stays within `reach` of (0, 0)."""
    transform, ratio = painter.worldTransform(), painter.device().devicePixelRatioF()
    pixels = max(1, round(2 * reach * transform.m11() * ratio))
    corner = transform.map(ORIGIN) - QPointF(pixels, pixels) / (2 * ratio)
    painter.setWorldMatrixEnabled(False)
    painter.drawPixmap(corner, _sprite(art, theme, reach, pixels, ratio))
    painter.setWorldMatrixEnabled(True)


@lru_cache(maxsize=128)
def _sprite(art: Art, theme: Theme, reach: float, pixels: int, ratio: float) -> QPixmap:
    sprite = rendered(around(ORIGIN, reach), pixels, lambda painter: art(painter, theme))
    sprite.setDevicePixelRatio(ratio)
    return sprite


def rendered(square: QRectF, pixels: int, paint: Callable[[QPainter], None]) -> QPixmap:
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        look_at(painter, square, pixels)
        paint(painter)
    return pixmap


def look_at(painter: QPainter, square: QRectF, side: float) -> None:
    painter.scale(side / square.width(), side / square.width())
    painter.translate(-square.topLeft())
