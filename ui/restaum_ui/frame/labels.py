"""Labels that never take their text for markup."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QLabel


def label(
    text: str = "",
    font: QFont | None = None,
    tone: str = "",
    wrap: bool = False,
    centred: bool = False,
) -> QLabel:
    """`tone` is a colour of the style sheet: `muted` or `accent`."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("tone", tone)
    made.setWordWrap(wrap)
    if font:
        made.setFont(font)
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made
