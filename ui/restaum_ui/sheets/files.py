"""Choosing a file, with the system's dialog, or with Qt's own where the system offers none."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from restaum_ui.language import tr
from restaum_ui.look.icons import paint_icon
from restaum_ui.look.sprites import rendered
from restaum_ui.look.style import active_theme

_ARROWS = {"backButton": "back", "forwardButton": "forward", "toParentButton": "up"}


def file_dialog(over: QWidget, use: Callable[[str], None]) -> QFileDialog:
    """It opens in the next frame, since making it takes most of this one."""
    dialog = QFileDialog(over.window())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters([tr("Text files (*.txt *.csv)"), tr("All files (*)")])
    dialog.fileSelected.connect(use)
    _mend(dialog)
    opening = QTimer(dialog, singleShot=True)
    opening.timeout.connect(dialog.open)
    opening.start()
    return dialog


def _mend(dialog: QFileDialog) -> None:
    """Qt's own dialog lacks two labels in Portuguese, and its arrows are black in any theme."""
    dialog.setLabelText(dialog.DialogLabel.LookIn, tr("&Look in:"))
    dialog.setLabelText(dialog.DialogLabel.FileType, tr("Files of &type:"))
    box = QRectF(0, 0, 1, 1)
    for name, icon in _ARROWS.items():
        if button := dialog.findChild(QToolButton, name):
            arrow = partial(paint_icon, name=icon, box=box, colour=active_theme().text, weight=3)
            button.setIcon(rendered(box, 48, arrow))
