"""Peg solitaire: boards, positions, games and exact searches.

    >>> import restaum
    >>> restaum.solve(restaum.board("english").start).end.pegs
    frozenset({'d4'})

The names in `__all__` are the public interface. The modules behind them are internal.
"""

from typing import TYPE_CHECKING

from restaum.catalogue import board, boards
from restaum.errors import IllegalJump, RestaumError, SearchLimit
from restaum.geometry import Board
from restaum.jumps import Jump
from restaum.positions import Position, possible_finishes

__all__ = [
    "Board",
    "Game",
    "Hint",
    "IllegalJump",
    "Jump",
    "Outlook",
    "Position",
    "Progress",
    "Proof",
    "Rating",
    "RestaumError",
    "SearchLimit",
    "Solution",
    "best_finish",
    "board",
    "boards",
    "census",
    "count_solutions",
    "hint",
    "possible_finishes",
    "prepare",
    "read_board",
    "read_position",
    "read_solution",
    "shortest",
    "solve",
    "why_lost",
    "winning_jumps",
]

# A script pays for the searches and the readers when it first uses them.
if TYPE_CHECKING:
    from restaum.games import Game
    from restaum.hints import Hint, Outlook, hint
    from restaum.limits import Progress
    from restaum.proofs import Proof, why_lost
    from restaum.ratings import Rating
    from restaum.reading import read_board, read_position, read_solution
    from restaum.searches import (
        best_finish,
        census,
        count_solutions,
        shortest,
        solve,
        winning_jumps,
    )
    from restaum.solutions import Solution
    from restaum.tables import prepare

    __version__: str
else:
    _HOMES = (
        "solutions",
        "ratings",
        "games",
        "limits",
        "searches",
        "hints",
        "proofs",
        "tables",
        "reading",
    )

    def __getattr__(name):
        from importlib import import_module

        if name == "__version__":
            return import_module("importlib.metadata").version("restaum")
        if name in _HOMES:
            return import_module(f"restaum.{name}")
        if name in __all__:
            for home in _HOMES:
                if hasattr(module := import_module(f"restaum.{home}"), name):
                    return globals().setdefault(name, getattr(module, name))
        raise AttributeError(f"module 'restaum' has no attribute {name!r}")

    def __dir__():
        return [*__all__, "__version__"]
