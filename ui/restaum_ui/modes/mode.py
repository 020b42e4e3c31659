"""What every mode has: it describes a `Screen`, and hears what the player does to the board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from restaum.jumps import Jump
from restaum.positions import Position
from restaum.solutions import Solution
from restaum_ui.frame.command import Command
from restaum_ui.frame.screen import Counter, Screen
from restaum_ui.language import tr

if TYPE_CHECKING:
    from restaum_ui.stage import Stage


class Mode:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.session = stage.session

    def screen(self) -> Screen:
        raise NotImplementedError

    def begin(self) -> None:
        """The mode has come on."""

    def jumped(self, jump: Jump) -> None:
        """The player has made this jump."""

    def picked(self, hole: str) -> None:
        """The player has chosen this hole."""

    def graded(self) -> None:
        """The board has shown which jumps win."""

    def close_command(self) -> Command:
        return Command(tr("Close"), self.stage.return_to_game, "close", ("Esc",))

    def move_list(self, start: Position, jumps: Sequence[Jump]) -> tuple[str, ...] | None:
        if not self.stage.preferences.move_list:
            return None
        return tuple(str(Solution(start, jumps)).split())


def peg_counter(position: Position) -> Counter:
    return Counter(str(len(position)), tr("peg(s)", "under a number", _form(len(position))))


def move_counter(count: int, link: Command | None = None) -> Counter:
    return Counter(str(count), tr("move(s)", "under a number", _form(count)), link)


def _form(count: int) -> int:
    """Qt's Brazilian rule puts zero in the singular, but players say "0 jogadas"."""
    return count or 2
