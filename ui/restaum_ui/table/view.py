"""The board widget: feeds mouse, touch and keys to the hand, and shows the scene."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QGraphicsView, QWidget

from restaum.jumps import Jump
from restaum_ui.look import wood
from restaum_ui.look.style import active_theme
from restaum_ui.table import cursor
from restaum_ui.table.backdrop import Backdrop, Sight
from restaum_ui.table.hand import Hand
from restaum_ui.table.items import Look
from restaum_ui.table.picture import Handling, Picture, Pointing
from restaum_ui.table.scene import BoardScene
from restaum_ui.table.speech import describe
from restaum_ui.table.touch import FirstFinger

_Key = Qt.Key
_STEPS: dict[int, tuple[int, int]] = {
    **dict.fromkeys((_Key.Key_Left, _Key.Key_A), (-1, 0)),
    **dict.fromkeys((_Key.Key_Right, _Key.Key_D), (1, 0)),
    **dict.fromkeys((_Key.Key_Up, _Key.Key_W), (0, -1)),
    **dict.fromkeys((_Key.Key_Down, _Key.Key_S), (0, 1)),
}
_TAP_KEYS = (_Key.Key_Space, _Key.Key_Return, _Key.Key_Enter)
_HARMLESS_MODIFIERS = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier


class BoardView(QGraphicsView):
    jumped = Signal(object)
    picked = Signal(str)
    graded = Signal()  # landing circles have just told winning jumps from losing ones

    board_scene: BoardScene
    _picture: Picture

    def __init__(self, picture: Picture) -> None:
        super().__init__()
        # Asking for Qt's own viewport would make PySide load every widget class, to name its type.
        self.setViewport(QWidget())
        self.viewport().setAutoFillBackground(False)  # the backdrop covers it
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._backdrop = Backdrop(self)
        self._backdrop.finished.connect(self.viewport().update)
        self.setFrameShape(self.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setInteractive(False)
        self.setMinimumSize(120, 120)
        FirstFinger(self.viewport(), self._press, self._move, self._release, self.put_down)
        self.viewport().setMouseTracking(True)
        self._labels, self._animated = False, True
        self._cursor_shown = False
        self._clicked_when = 0
        self._pressed_at: QPointF | None = None
        self._dealing = QTimer(self, singleShot=True, interval=0)
        self._dealing.timeout.connect(self._draw)
        self._set_board(picture)

    def display(self, picture: Picture) -> None:
        before, self._picture = self._picture, picture
        if picture.position.board != before.position.board:
            self.board_scene.deleteLater()
            self._set_board(picture)
            return
        if (picture.position, picture.handling) != (before.position, before.handling):
            self.hand = Hand(picture.position)
        if picture.home and picture.home != before.home:
            self.cursor_hole = picture.home
        self._draw()

    def set_options(self, labels: bool, animated: bool) -> None:
        self._labels, self._animated = labels, animated
        if self.board_scene.look == self._look():
            self._draw()
        else:
            self.board_scene.deleteLater()
            self._set_scene()

    def put_down(self) -> None:
        self.hand.put_down()
        self._draw()

    def _set_board(self, picture: Picture) -> None:
        self._picture = picture
        self.hand = Hand(picture.position)
        self.cursor_hole = picture.home or picture.position.board.holes[0]
        self._set_scene()

    def _set_scene(self) -> None:
        """A bare one: the wood takes one frame, and the pegs the next."""
        self.board_scene = BoardScene(self._picture, self._look(), self)
        self.setScene(self.board_scene)
        self._fit()

    def _look(self) -> Look:
        scale = wood.scale_to_fit(self._picture.position.board, self.viewport().size().toSizeF())
        return Look(active_theme(), scale, self.devicePixelRatioF())

    def _fit(self) -> None:
        scale = self._look().scale
        self.board_scene.set_scale(scale)
        self.setTransform(QTransform.fromScale(scale, scale))

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        board, theme, size = self.board_scene.board, active_theme(), self.viewport().size()
        sight = Sight(board, theme, self.viewportTransform(), size, self.devicePixelRatioF())
        self._backdrop.paint(painter, rect, sight)
        if not self.board_scene.pegs:
            self._dealing.start()

    def _draw(self) -> None:
        hand, picture = self.hand, self._picture
        shown = self.cursor_hole if self._cursor_shown and self.hasFocus() else None
        pointing = Pointing(hand.held, hand.options, hand.rivals, shown, self._labels)
        self.board_scene.motion.enabled = self._animated
        self.board_scene.display(picture, pointing)
        self.setAccessibleName(describe(picture, pointing, self.cursor_hole))
        if hand.options and picture.winning is not None:
            self.graded.emit()

    def _finish(self, jump: Jump | None) -> None:
        if jump:
            self.jumped.emit(jump)
        self._draw()

    # Pointer: the mouse, or the first finger on the screen.

    def _scene_point(self, point: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(point)

    def _hole_at(self, point: QPointF) -> str | None:
        return self.board_scene.outline.hole_at(self._scene_point(point))

    def _press(self, point: QPointF) -> None:
        self.setFocus()
        hole = self._hole_at(point)
        self._pressed_at, self._cursor_shown = point, False
        self.cursor_hole = hole or self.cursor_hole
        if self._picture.handling is Handling.PICK and hole:
            self.picked.emit(hole)
        self._finish(self.hand.press(hole) if self._picture.handling is Handling.JUMP else None)

    def _move(self, point: QPointF) -> None:
        if not (self.hand.gripping and self.hand.held):
            return
        start = self._pressed_at
        if start is None or (point - start).manhattanLength() >= QApplication.startDragDistance():
            self._pressed_at = None
            self.board_scene.carry(self.hand.held, self._scene_point(point))

    def _release(self, point: QPointF) -> None:
        self._finish(self.hand.release(self._hole_at(point)))
        self.board_scene.settle()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._clicked_when = event.timestamp()
        if event.button() == Qt.MouseButton.LeftButton:
            self._press(event.position())
        else:
            self.put_down()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """One more click, unless the first was on a dialog that has closed since."""
        if event.timestamp() - self._clicked_when <= QApplication.doubleClickInterval():
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move(event.position())
        self.viewport().setCursor(self._pointer_shape(self._hole_at(event.position())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._release(event.position())

    def _pointer_shape(self, hole: str | None) -> Qt.CursorShape:
        handling = self._picture.handling
        if self.hand.gripping:
            return Qt.CursorShape.ClosedHandCursor
        if handling is Handling.JUMP and any(hole == jump.origin for jump in self.hand.legal):
            return Qt.CursorShape.OpenHandCursor
        can_land = handling is Handling.JUMP and any(hole == j.landing for j in self.hand.legal)
        if can_land or (handling is Handling.PICK and hole):
            return Qt.CursorShape.PointingHandCursor
        return Qt.CursorShape.ArrowCursor

    # Keyboard.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.take_key(event))

    def take_key(self, event: QKeyEvent) -> bool:
        key, handling = event.key(), self._picture.handling
        if event.modifiers() & ~_HARMLESS_MODIFIERS or handling not in (
            Handling.JUMP,
            Handling.PICK,
        ):
            return False
        if key == _Key.Key_Escape and (self.hand.held or self.hand.rivals):
            self.put_down()
        elif key in _STEPS:
            self.setFocus()
            self._cursor_shown = True
            self.cursor_hole = cursor.step(self.board_scene.board, self.cursor_hole, *_STEPS[key])
            self._draw()
        elif key in _TAP_KEYS and not event.isAutoRepeat():
            self._cursor_shown = True
            if handling is Handling.PICK:
                self.picked.emit(self.cursor_hole)
            self._finish(self.hand.tap(self.cursor_hole) if handling is Handling.JUMP else None)
        else:
            return False
        return True

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._cursor_shown = True
        self._draw()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.hand.gripping:  # the release will go elsewhere
            self.hand.put_down()
        self._draw()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
