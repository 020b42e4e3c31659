"""The keywords that every search takes, and the running of a search within them."""

from __future__ import annotations

import atexit
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from numbers import Real
from typing import Any, TypedDict

from restaum import _core
from restaum.errors import Reason, RestaumError, SearchLimit, wrong_type


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a search has come."""

    stage: str
    """What it is doing, in English."""
    fraction: float | None
    """How much of the stage is done, from 0 to 1, where that can be told."""
    positions: int
    """How many positions it has looked at."""


class Limits(TypedDict, total=False):
    timeout: float | None
    """Seconds."""
    memory_limit: int | None
    """Bytes; half of the machine's memory by default."""
    threads: int | None
    """At most one for each core, which is the default."""
    cancel: threading.Event | None
    progress: Callable[[Progress], object] | None


class _Cancelled(Exception):
    pass


_yielding = ContextVar("yielding", default=False)


def give_way(niceness: int) -> None:
    """Puts this thread and its searches behind the others, which cannot be undone.

    Niceness alone isn't enough: a thread that has the core keeps it for a tick of up to 10 ms.
    """
    if sys.platform == "linux":  # where niceness is per thread, and new threads inherit it
        os.nice(niceness)
        _yielding.set(True)


@contextmanager
def within(limits: Limits) -> Iterator[_core.Budget]:
    """The budget for one search. The engine raises `SearchLimit` when that runs out."""
    for keyword in limits.keys() - Limits.__annotations__.keys():
        raise TypeError(f"got an unexpected keyword argument {keyword!r}")
    cancel, progress = limits.get("cancel"), limits.get("progress")
    if cancel is not None and not hasattr(cancel, "is_set"):
        raise wrong_type(cancel, "a threading.Event as cancel")
    if progress is not None and not callable(progress):
        raise wrong_type(progress, "a function as progress")

    def stop_if_asked() -> None:
        _searches.stop_if_exiting()
        if cancel is not None and cancel.is_set():
            raise _Cancelled

    def poll(stage: str, fraction: float | None, positions: int) -> None:
        if progress is not None:
            progress(Progress(stage, fraction, positions))
        stop_if_asked()

    budget = _core.Budget(
        seconds=_number(limits, "timeout", least=0, default=sys.maxsize),
        memory=int(_number(limits, "memory_limit", least=0, default=_half_of_memory)),
        threads=min(int(_number(limits, "threads", least=1, default=CORES)), CORES),
        yielding=_yielding.get(),
        poll=poll,
    )
    with _searches:
        try:
            stop_if_asked()
            yield budget
        except _Cancelled:
            raise SearchLimit("cancelled", *budget.bounds) from None
        except _core.OutOfTime:
            raise SearchLimit("timeout", *budget.bounds) from None
        except MemoryError:
            raise SearchLimit("memory", *budget.bounds) from None


def _number(limits: Limits, keyword: str, least: int, default: int) -> float:
    value: Any = limits.get(keyword)
    if value is None:
        return default
    if not isinstance(value, Real):
        raise wrong_type(value, f"a number as {keyword}")
    if value < least or value != value:
        raise RestaumError(Reason.BAD_LIMIT, f"{keyword} must be {least} or more", keyword=keyword)
    return float(value) if value < 2**62 else 2**62


def _machine_memory() -> int:
    """The physical memory, or a container's share of it."""
    sizes = [_core.physical_memory()]
    for path in "/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes":
        with suppress(OSError, ValueError), open(path, "rb") as file:  # noqa: PTH123
            sizes.append(int(file.read()))
    return min(sizes)


_half_of_memory = _machine_memory() // 2
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _RunningSearches:
    """Stops the searches of daemon threads at exit, which Python would kill inside C++."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._changed = threading.Condition()
        self._threads: list[int] = []
        self._exiting_thread: int | None = None

    def __enter__(self) -> None:
        with self._changed:
            self._threads.append(threading.get_ident())

    def __exit__(self, *error: object) -> None:
        with self._changed, suppress(ValueError):
            self._threads.remove(threading.get_ident())
            self._changed.notify_all()

    def stop_if_exiting(self) -> None:
        if self._exiting_thread not in (None, threading.get_ident()):
            raise SystemExit

    def stop_all(self) -> None:
        with self._changed:
            self._exiting_thread = threading.get_ident()
            self._changed.wait_for(lambda: set(self._threads) <= {self._exiting_thread}, timeout=5)


_searches = _RunningSearches()
atexit.register(_searches.stop_all)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_searches.forget)
