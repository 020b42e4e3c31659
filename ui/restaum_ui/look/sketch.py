"""A position on plain wood. It needs no scene and no font, so a window can open with it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from restaum.positions import Position
from restaum_ui.look import marble, wood
from restaum_ui.look.outline import outline_of
from restaum_ui.look.theme import Theme


def paint_sketch(
    painter: QPainter, box: QRectF, position: Position, target: str, theme: Theme
) -> None:
    """It lies where a board view that fills `box` would draw it."""
    board = position.board
    centres, scale = outline_of(board).centres, wood.scale_to_fit(board, box.size())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.scale(scale, scale)
    painter.translate(-wood.extent(board).center())
    wood.paint_plain_board(painter, board, theme)
    if target in centres:
        wood.paint_target(painter, centres[target], theme)
    for number, hole in enumerate(board.holes):
        if hole in position:
            painter.save()
            painter.translate(centres[hole] + marble.SHADOW_OFFSET)
            marble.paint_shadow(painter, theme)
            painter.translate(-marble.SHADOW_OFFSET)
            marble.paint_marble(painter, theme, number)
            painter.restore()
