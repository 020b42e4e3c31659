"""The board and the column of widgets that goes with it."""

import re

from PySide6 import QtGui  # QAccessible is slow to make, so it waits for its use
from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QProgressBar, QSizePolicy, QVBoxLayout, QWidget

from restaum_ui.frame.buttons import Button, ButtonRow, IconButton, TitleButton, ToolBar
from restaum_ui.frame.counters import Counters
from restaum_ui.frame.labels import label
from restaum_ui.frame.layout import layout_for
from restaum_ui.frame.moves import MoveList
from restaum_ui.frame.screen import Screen
from restaum_ui.frame.slider import StepSlider
from restaum_ui.language import tr
from restaum_ui.look.fonts import display_font, text_font
from restaum_ui.look.style import active_theme
from restaum_ui.look.style_sheet import dress
from restaum_ui.look.theme import tint
from restaum_ui.table.view import BoardView

_JUMP_DASH = re.compile(r"(?<=\d)-")  # no line may break inside d2-d4


class Frame(QWidget):
    def __init__(self, screen: Screen, parent: QWidget) -> None:
        super().__init__(parent)
        self.shown = screen
        brand = text_font(12, QFont.Weight.DemiBold)
        brand.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 2.5)
        self.brand = label("RESTA UM", brand, tone="accent")
        self.title, self.help, self.menu = TitleButton(), IconButton(), IconButton()
        self.subtitle = label(tone="muted", wrap=True)
        self.counters = Counters()
        self.board = BoardView(screen.picture)
        self.moves = MoveList()
        self.message = label(wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.offers = ButtonRow(Button, 3, spread=False)
        self.timeline = StepSlider()
        self.controls = ToolBar(5)
        self._rules = [_Rule(), _Rule()]
        self._wide: bool | None = None
        self._assemble()
        self.timeline.valueChanged.connect(self._seek)

    def display(self, screen: Screen) -> None:
        before, self.shown = self.shown, screen
        self.subtitle.setText(screen.subtitle)
        self.counters.display(screen.counters)
        self.message.setText(_JUMP_DASH.sub("-\N{WORD JOINER}", screen.message))
        self.offers.display(screen.offers)
        self.controls.display(screen.controls)
        self.moves.setVisible(screen.moves is not None)
        self.moves.setAccessibleName(tr("Move list"))
        self.moves.display(screen.moves or ())
        self._display_progress(screen)
        self._display_timeline(screen)
        for widget in (self.moves, self.progress):
            if not widget.isHidden():
                dress(widget)
        if screen.message and screen.message != before.message:
            self.announce(screen.message)
        self.board.display(screen.picture)

    def announce(self, words: str) -> None:
        event = QtGui.QAccessibleAnnouncementEvent(self.board, words)
        QtGui.QAccessible.updateAccessibility(event)

    def _display_progress(self, screen: Screen) -> None:
        self.progress.setVisible(screen.searching)
        self.progress.setAccessibleName(tr("Searching…"))
        # An endless bar animates, so it is endless only while it shows.
        self.progress.setRange(0, 0 if screen.searching and screen.progress is None else 100)
        self.progress.setValue(round(100 * (screen.progress or 0)))

    def _display_timeline(self, screen: Screen) -> None:
        self.timeline.setVisible(screen.timeline is not None and screen.timeline.length > 0)
        if screen.timeline:
            with QSignalBlocker(self.timeline):
                self.timeline.setRange(0, screen.timeline.length)
                self.timeline.setValue(screen.timeline.step)
            self.timeline.setAccessibleName(tr("Timeline"))
            self.timeline.marks = screen.timeline.marks
            self.timeline.update()

    def _seek(self, index: int) -> None:
        if self.shown.timeline:
            self.shown.timeline.seek(index)

    def _assemble(self) -> None:
        self._column = QWidget(self)
        self._header = QGridLayout()
        self._header.setSpacing(0)
        self._header.setColumnStretch(0, 1)
        for column, widget in enumerate((self.brand, self.help, self.menu)):
            self._header.addWidget(widget, 0, column)
        for text in (self.brand, self.subtitle, self.message):
            text.setContentsMargins(10, 0, 6, 3)
        self.title.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.message.setAlignment(Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft)
        self.offers.setContentsMargins(6, 0, 0, 0)
        self._spare = QWidget()  # the room left over in the column, which a stacked board covers
        self._spare.installEventFilter(self)
        self._stack = QVBoxLayout(self._column)
        self._stack.setContentsMargins(0, 0, 0, 0)
        self._stack.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._stack.addLayout(self._header)
        above = (self.subtitle, self._rules[0], self.counters, self._rules[1])
        below = (self.moves, self.message, self.progress, self.offers, self.timeline, self.controls)
        for widget in (*above, self._spare, *below):
            self._stack.addWidget(widget, stretch=widget is self._spare)
        self.board.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        layout = layout_for(self.size())
        if layout.wide != self._wide:
            self._arrange(layout.wide)
        self._column.setGeometry(layout.column)
        if layout.wide:
            self.board.setGeometry(layout.board)
        else:
            self._cover_spare_room()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and not self._wide:
            self._cover_spare_room()
        return False

    def _cover_spare_room(self) -> None:
        self.board.setGeometry(self._spare.geometry().translated(self._column.pos()))

    def _arrange(self, wide: bool) -> None:
        self._wide = wide
        self._header.addWidget(self.title, wide, 0, 1, 3 if wide else 1, Qt.AlignmentFlag.AlignLeft)
        for widget in (self.brand, self.subtitle, *self._rules):
            widget.setVisible(wide)
        self._stack.setSpacing(12 if wide else 2)
        self._stack.setStretchFactor(self.moves, 100 if wide else 0)
        self.title.setFont(display_font(50 if wide else 26))
        self.message.setFont(text_font(15 if wide else 13))
        self.message.setMinimumHeight(0 if wide else 36)
        self.counters.set_roomy(wide)
        self.setTabOrder(self.counters.views[-1].link, self.board)


class _Rule(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect().adjusted(10, 0, -10, 0), tint(active_theme().line))
