"""Runs searches off the UI thread, and drops the answers that nobody waits for any more."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

import restaum
from restaum.errors import RestaumError, SearchLimit

if TYPE_CHECKING:
    from restaum.limits import Limits, Progress

_Answer = TypeVar("_Answer")

_SECONDS_BETWEEN_PAUSES = 0.001
_LONGEST_PAUSE_SECONDS = 0.02


class _Search:
    def __init__(self) -> None:
        self.cancel = threading.Event()
        self.fraction: float | None = None
        self.next_pause = 0.0


class Searches(QObject):
    """A group of searches that are cancelled together."""

    finished = Signal()
    failed = Signal(object)  # with a SearchLimit, or a RestaumError
    _ended = Signal(object, object)
    _paused = Signal(object)

    def __init__(self, parent: QObject, niceness: int) -> None:
        """A higher `niceness` leaves more of the processors to the window and to other groups."""
        super().__init__(parent)
        self._niceness = niceness
        self._awaited: list[_Search] = []
        self._threads: list[threading.Thread] = []
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._paused.connect(self._resume, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._awaited)

    @property
    def fraction(self) -> float | None:
        return self._awaited[-1].fraction if self._awaited else None

    def start(self, work: Callable[[Limits], _Answer], then: Callable[[_Answer], object]) -> None:
        """`work` runs on a thread of its own; `then` gets its answer on the UI thread."""
        search = _Search()
        self._awaited.append(search)
        thread = threading.Thread(target=self._run, args=(search, work, then), daemon=True)
        self._threads = [each for each in self._threads if each.is_alive()] + [thread]
        thread.start()

    def cancel(self) -> None:
        while self._awaited:
            self._awaited.pop().cancel.set()

    def wait(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))

    def _run(
        self, search: _Search, work: Callable[[Limits], _Answer], then: Callable[[_Answer], object]
    ) -> None:
        restaum.limits.give_way(self._niceness)
        # One core is left to the window, and to the display server that shows its frames.
        threads = max(1, restaum.limits.CORES - 1)
        note = partial(self._note, search)
        limits: Limits = {"cancel": search.cancel, "progress": note, "threads": threads}
        sequel: Callable[[], object]
        try:
            sequel = partial(then, work(limits))
        except Exception as error:
            if search.cancel.is_set():
                return
            sequel = partial(self._fail, error)
        if not search.cancel.is_set():
            self._ended.emit(search, sequel)

    def _note(self, search: _Search, progress: Progress) -> None:
        """Also sits out what the window is doing, which needs the GIL that a search may hog."""
        search.fraction = progress.fraction
        if time.monotonic() >= search.next_pause and not search.cancel.is_set():
            resumed = threading.Event()
            self._paused.emit(resumed)
            resumed.wait(_LONGEST_PAUSE_SECONDS)
            search.next_pause = time.monotonic() + _SECONDS_BETWEEN_PAUSES

    def _resume(self, resumed: threading.Event) -> None:
        resumed.set()

    def _deliver(self, search: _Search, sequel: Callable[[], object]) -> None:
        if search in self._awaited:
            self._awaited.remove(search)
            try:
                sequel()
            finally:
                self.finished.emit()

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, SearchLimit | RestaumError):
            raise error
        self.failed.emit(error)
