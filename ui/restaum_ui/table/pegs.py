"""A peg in the scene, and how it moves. Motion is only for show: the game never waits for it."""

import math
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer
from PySide6.QtWidgets import QGraphicsScene

from restaum_ui.look.marble import MARBLES, SHADOW_OFFSET, SHADOW_RADIUS, paint_shadow
from restaum_ui.look.outline import PEG_RADIUS
from restaum_ui.table.items import Look, Sprite

UNDER_PEGS, _SHADOWS, _RESTING, OVER_PEGS, _RAISED = range(5)


class Pose(NamedTuple):
    x: float = 0.0
    y: float = 0.0
    height: float = 0.0  # 1 is a peg in the hand
    size: float = 1.0
    opacity: float = 0.0


class Peg:
    def __init__(self, scene: QGraphicsScene, look: Look, number: int, pose: Pose) -> None:
        self._shadow = Sprite(scene, paint_shadow, SHADOW_RADIUS)
        self._shadow.setZValue(_SHADOWS)
        self._ball = Sprite(scene, MARBLES[number % len(MARBLES)], PEG_RADIUS)
        self.goal = self.pose = pose
        self.set_look(look)

    def set_look(self, look: Look) -> None:
        self._look = look
        self.place(self.pose)

    def place(self, pose: Pose) -> None:
        self.pose = x, y, height, size, opacity = pose
        self._ball.place(self._look, x, y - 13 * height, size * (1 + 0.16 * height), opacity)
        self._ball.setZValue(_RAISED + height if height > 0 else _RESTING)
        offset = SHADOW_OFFSET * (size * (1 + 0.9 * height))
        size, opacity = size * (1 + 0.12 * height), opacity / (1 + 0.6 * height)
        self._shadow.place(self._look, x + offset.x(), y + offset.y(), size, opacity)


class _Flight(NamedTuple):
    start: Pose
    begins: int
    lasts: int
    arc: float


class Motion(QObject):
    """Carries pegs to their goals. Its timer runs only while one is under way."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.enabled = True
        self._flights: dict[Peg, _Flight] = {}
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self, interval=12, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)

    @property
    def is_still(self) -> bool:
        return not self._flights

    def send(self, peg: Peg, goal: Pose, lasts: int = 0, delay: int = 0, arc: float = 0) -> None:
        """Start from wherever the peg is now, even in mid-air. Times are in milliseconds."""
        if goal == peg.goal:
            return
        peg.goal = goal
        if self.enabled and lasts:
            self._flights[peg] = _Flight(peg.pose, self._clock.elapsed() + delay, lasts, arc)
            if not self._timer.isActive():
                self._timer.start()
        else:
            self._flights.pop(peg, None)
            peg.place(goal)

    def _advance(self) -> None:
        now = self._clock.elapsed()
        for peg, flight in list(self._flights.items()):
            time = max(0.0, (now - flight.begins) / flight.lasts)
            if time >= 1:
                del self._flights[peg]
                peg.place(peg.goal)
                continue
            eased = time * time * (3 - 2 * time)
            pose = Pose(*(a + (b - a) * eased for a, b in zip(flight.start, peg.goal, strict=True)))
            peg.place(pose._replace(height=pose.height + flight.arc * math.sin(math.pi * time)))
        if self.is_still:
            self._timer.stop()
