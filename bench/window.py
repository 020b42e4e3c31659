"""Measures the window: `python bench/window.py [PART ...]`, on a screen of 1920 by 1080 or more.

Without a screen, put `xvfb-run -s "-screen 0 1920x1200x24"` in front.
"""

import gc
import math
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import pairwise
from operator import sub
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import restaum
from restaum.session import Session, find_problem, par_solution
from restaum_ui import lazy
from restaum_ui.app import configure
from restaum_ui.window import Window
from timing import run_parts, stolen_seconds

FRAME_SECONDS = 0.016
PREFERENCES = {"theme": ("dark", "light"), "language": ("pt", "en"), "hole_labels": (True, False)}
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def drag() -> None:
    with _window("english") as window:
        handle, centre = window.windowHandle(), _point(window, "d4")
        QTest.mousePress(handle, LEFT, PLAIN, _point(window, "d2"))
        _wait(300)
        circle = (
            QPoint(round(300 * math.cos(i / 30)), round(300 * math.sin(i / 30))) for i in range(600)
        )
        times = [_timed(partial(QTest.mouseMove, handle, centre + offset)) for offset in circle]
        _report(f"a drag's repaint at {window.width()}x{window.height()}", times)


def blocking() -> None:
    """The longest that an action keeps input waiting, while a search takes every core."""
    solution = restaum.solve(restaum.board("french").start)
    assert solution is not None
    with _window("french") as window:
        handle, interior = window.windowHandle(), window.furnish()
        stage = interior.stage
        turns = defaultdict[str, list[Turn]](list)
        stage.preferences.coaching_accepted = "review why show"
        stage.prepare_hints()

        def send(kind: str, event: Callable[[], object]) -> None:
            if not stage.preparations.busy:  # the tables are done
                start = restaum.board("wiegleb").start
                stage.preparations.start(lambda limits: restaum.shortest(start, **limits), print)
            turns[kind].append(_longest_turn(event))

        def press(kind: str, keys: str) -> None:
            for name in keys.split():
                key = QKeySequence(name)[0]
                target = (QApplication.activePopupWidget() or window).windowHandle()
                send(kind, partial(QTest.keyClick, target, key.key(), key.keyboardModifiers()))

        for jump in solution.jumps[:8]:
            send("no action", lambda: None)
            press("a hint", "H")
            for hole in (jump.origin, jump.landing):
                click = partial(QTest.mouseClick, handle, LEFT, PLAIN, _point(window, hole))
                send("a click", click)
            press("undo and redo", "Z Y")
        for _ in range(3):
            for key in ("B", "K", "G", "F1"):
                press("opening a dialog", key)
                if key in ("B", "F1"):
                    press("turning its page", "Ctrl+PgDown " * 5)
                press("closing it", "Esc")
            press("the menu", "M Esc")
            press("pause", "P P")
            press("review, show me and the editor", "V Esc O Esc E Esc")
            for name, values in PREFERENCES.items():
                for value in values:
                    setattr(stage.preferences, name, value)
                    send(f"changing the {name.replace('_', ' ')}", interior.restyle)
            for size in ((1800, 1000), (1920, 1080)):
                send("resizing", partial(window.resize, *size))
        for row, name in enumerate(restaum.boards()):
            press("opening a dialog", "B")
            stage.sheets.top.grid.setCurrentRow(row)
            press("changing boards", "Return")
            assert stage.session.problem.id == name
        for _ in range(3):
            stage.open(find_problem("figure:cross"))
            stage.session.restart()
            for jump in par_solution(stage.session.problem).jumps:
                stage.jumped(jump)
            send("the score", partial(_wait, 600))
            press("closing it", "Esc")
        _report_turns(turns)


def idle() -> None:
    with _window("english") as window:
        stage = window.furnish().stage
        for state in ("before the first jump", "with the clock running"):
            _wait(1000)
            began = time.process_time()
            _wait(4000)
            print(f"idle {state}: {(time.process_time() - began) / 4:.3%} of a core")
            stage.jumped(stage.session.game.position.legal_jumps()[0])


def memory() -> None:
    with _window("english") as window:
        for name in ("english", "french", "triangle"):
            began = time.perf_counter()
            window.furnish().stage.open(find_problem(name))
            while window.furnish().stage.preparations.busy:
                _wait(20)
            print(f"hints ready on {name} after {time.perf_counter() - began:.1f} s")
        status = dict(
            line.split(":") for line in Path("/proc/self/status").read_text().splitlines()
        )
        now, peak = (int(status[key].split()[0]) * 1024 / 1e6 for key in ("VmRSS", "VmHWM"))
        print(f"memory with hints ready on all boards: {now:.0f} MB, at most {peak:.0f} MB before")


@contextmanager
def _window(problem: str) -> Iterator[Window]:
    if not QApplication.instance():
        QApplication([])
        configure()
    with closing(Session()) as session:
        session.open(find_problem(problem))
        window = Window(session)
        window.resize(1920, 1080)
        window.show()
        window.activateWindow()
        warming = QEventLoop()
        lazy.warm_up(window.furnish().stage, warming.quit)
        warming.exec()
        gc.freeze()
        _wait(500)
        yield window
        window.close()


def _point(window: Window, hole: str) -> QPoint:
    board = window.furnish().frame.board
    return board.mapTo(window, board.mapFromScene(board.board_scene.outline.centres[hole]))


def _wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def _timed(event: Callable[[], None]) -> float:
    """An event, and the layout and painting that it leads to."""
    began = time.perf_counter()
    event()
    for _ in range(3):
        QApplication.processEvents()
    return time.perf_counter() - began


class Turn(NamedTuple):
    seconds: float
    busy: float  # less than `seconds` if the thread waited for a core, the GIL or the display
    stolen: float  # by a hypervisor, from all cores together, in steps of 10 ms


def _longest_turn(event: Callable[[], object]) -> Turn:
    """The longest gap between the beats of a timer, in the fifth of a second from the event."""
    beats: list[Turn] = []

    def beat() -> None:
        beats.append(Turn(time.perf_counter(), time.thread_time(), stolen_seconds()))

    heart = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(beat)
    heart.start()
    beat()
    event()
    _wait(200)
    heart.stop()
    gaps = [Turn(*map(sub, after, before)) for before, after in pairwise(beats)]
    return max(gaps)._replace(busy=max(gap.busy for gap in gaps))


def _report_turns(turns: dict[str, list[Turn]]) -> None:
    print("while the solver works: median and worst ms of waiting, then of the thread's work")
    for kind, samples in turns.items():
        seconds, busy, _ = zip(*samples, strict=True)
        figures = (f(each) for each in (seconds, busy) for f in (statistics.median, max))
        print(f"  {kind:32}", *(f"{1000 * each:5.1f}" for each in figures), f"({len(samples)})")
    for kind, samples in turns.items():
        for late in (turn for turn in samples if turn.seconds > FRAME_SECONDS):
            print(f"late: {kind}, {1000 * late.seconds:.0f} ms, {1000 * late.stolen:.0f} ms stolen")


def _report(what: str, seconds: list[float]) -> None:
    ordered = sorted(1000 * each for each in seconds)
    median, high, worst = (ordered[round(at * (len(ordered) - 1))] for at in (0.5, 0.99, 1))
    print(f"{what}: median {median:.1f} ms, 99% {high:.1f}, worst {worst:.1f} ({len(ordered)})")


if __name__ == "__main__":
    run_parts(__doc__, drag, blocking, idle, memory)
