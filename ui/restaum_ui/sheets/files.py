"""Choosing a file, with the system's dialog, or with Qt's own where the system offers none."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QLocale, QRectF, QTimer
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from restaum_ui.language import tr
from restaum_ui.look.icons import paint_icon
from restaum_ui.look.sprites import rendered
from restaum_ui.look.style import active_theme

_ARROWS = {"backButton": "back", "forwardButton": "forward", "toParentButton": "up"}


def ask_for_file(window: QWidget, use: Callable[[str], None], saving: bool) -> None:
    """Each dialog is kept for the next time, since deleting one takes more than a frame."""
    name = f"{'save' if saving else 'open'} {QLocale().name()}"
    dialog = window.findChild(_FileDialog, name) or _FileDialog(window, name, saving)
    dialog.ask(use)


class _FileDialog(QFileDialog):
    def __init__(self, window: QWidget, name: str, saving: bool) -> None:
        super().__init__(window)
        self.setObjectName(name)
        self.setNameFilters([tr("Text files (*.txt *.csv)"), tr("All files (*)")])
        # Qt's own dialog lacks these two in Portuguese.
        self.setLabelText(self.DialogLabel.LookIn, tr("&Look in:"))
        self.setLabelText(self.DialogLabel.FileType, tr("Files of &type:"))
        if saving:
            self.setAcceptMode(self.AcceptMode.AcceptSave)
            self.setDefaultSuffix("txt")
            self.selectFile("resta-um.txt")
        else:
            self.setFileMode(self.FileMode.ExistingFile)
        self.fileSelected.connect(self._take)
        self._opening = QTimer(self, singleShot=True)
        self._opening.timeout.connect(self._open)

    def ask(self, use: Callable[[str], None]) -> None:
        """In the next frame, since making the dialog may have taken most of this one."""
        self._use = use
        self._opening.start()

    def event(self, event: QEvent) -> bool:
        """It stays in its language: translating it is as slow as deleting it."""
        return event.type() == QEvent.Type.LanguageChange or super().event(event)

    def _open(self) -> None:
        box, colour = QRectF(0, 0, 1, 1), active_theme().text
        for name, icon in _ARROWS.items():  # Qt's are black in any theme
            if button := self.findChild(QToolButton, name):
                arrow = partial(paint_icon, name=icon, box=box, colour=colour, weight=3)
                button.setIcon(rendered(box, 48, arrow))
        self.open()

    def _take(self, path: str) -> None:
        self._use(path)
