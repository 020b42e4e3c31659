"""A position in flat colours, which needs no scene, font or gradient: a window opens with it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from restaum.positions import Position
from restaum_ui.look import wood
from restaum_ui.look.brushes import disc
from restaum_ui.look.outline import PEG_RADIUS, outline_of
from restaum_ui.look.theme import Theme, tint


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
    for hole in position:
        disc(painter, centres[hole], PEG_RADIUS, tint(theme.peg))
