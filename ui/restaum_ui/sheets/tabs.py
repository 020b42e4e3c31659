"""A sheet with tabs over one widget."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabBar, QWidget

from restaum_ui.frame.command import Command
from restaum_ui.look.fonts import text_font
from restaum_ui.sheets.sheet import Sheet


class TabbedSheet(Sheet):
    def __init__(self, title: str, names: Iterable[str], page: QWidget) -> None:
        super().__init__(title)
        self.tabs = QTabBar(drawBase=False, usesScrollButtons=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setAccessibleName(title)
        for name in names:
            self.tabs.addTab(name)
        self.body.addWidget(self.tabs)
        self.body.addWidget(page, 1)
        self.commands += [
            Command("", lambda: self._turn(1), keys=("Ctrl+PgDown",)),
            Command("", lambda: self._turn(-1), keys=("Ctrl+PgUp",)),
        ]

    def set_roomy(self, roomy: bool) -> None:
        super().set_roomy(roomy)
        self.tabs.setFont(text_font(14 if roomy else 12))

    def _turn(self, by: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + by) % self.tabs.count())
