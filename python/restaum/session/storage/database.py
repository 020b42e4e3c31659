"""A database that never stops play: when its file fails, a copy in memory stands in."""

import os
import sqlite3
from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from restaum.session.reasons import Notice, Trouble
from restaum.session.storage import schema
from restaum.session.storage.connections import (
    SECONDS_TO_WAIT_ON_OPENING,
    open_in_memory,
    open_to_read,
    open_to_write,
    transaction,
)
from restaum.session.storage.failures import FAILURES, is_busy, is_damage
from restaum.session.storage.rows import Statement

Answer = TypeVar("Answer")

# Another window holds the lock for a fraction of a millisecond; a longer wait would drop a frame.
SECONDS_TO_WAIT_IN_PLAY = 0.005
SECONDS_TO_WAIT_ON_CLOSING = 0.25
BUSY_WRITES_BEFORE_NOTICE = 5


class Database:
    """Changes that the file refuses are kept, and offered again with each later one."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: sqlite3.Connection | None = None
        self._file_status: os.stat_result | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._unsaved: dict[Hashable, Statement] = {}
        self._failed_writes = 0
        self._file_abandoned = False
        self._troubles: set[Trouble] = set()
        self._notices: list[Notice] = []
        self.write({}, SECONDS_TO_WAIT_ON_OPENING)

    def read(self, query: Callable[[sqlite3.Connection], Answer]) -> Answer:
        for _ in range(2):
            try:
                return query(self._stand_in or self._open_file(SECONDS_TO_WAIT_IN_PLAY))
            except FAILURES as failure:
                self._cope_with(failure)
        with closing(open_in_memory()) as nothing_saved:
            return query(nothing_saved)

    def write(
        self,
        changes: Mapping[Hashable, Statement],
        seconds_to_wait: float = SECONDS_TO_WAIT_IN_PLAY,
    ) -> None:
        """Make the changes in one transaction. Each supersedes an unsaved one with its key."""
        for key, statement in changes.items():
            self._unsaved.pop(key, None)
            self._unsaved[key] = statement
        try:
            if self._stand_in is not None:
                _execute(self._stand_in, changes.values())
            if not self._file_abandoned:
                _execute(self._open_file(seconds_to_wait), self._unsaved.values())
                self._mark_saved()
        except FAILURES as failure:
            self._failed_writes += 1
            self._cope_with(failure)

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        if self._unsaved:
            self.write({}, SECONDS_TO_WAIT_ON_CLOSING)
        self._close_file()
        self._set_stand_in(None)

    def _open_file(self, seconds_to_wait: float) -> sqlite3.Connection:
        if self._file is None or self._file_was_replaced():
            self._close_file()
            self._file = open_to_write(self._path, seconds_to_wait)
            self._file_status = self._path.stat()
        self._file.execute(f"PRAGMA busy_timeout = {round(seconds_to_wait * 1000)}")
        return self._file

    def _file_was_replaced(self) -> bool:
        """Whether the player deleted it, or another window found it damaged."""
        if self._file_status is None or not self._path.exists():
            return True
        return not os.path.samestat(self._file_status, self._path.stat())

    def _close_file(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None

    def _mark_saved(self) -> None:
        self._unsaved.clear()
        self._failed_writes = 0
        self._set_stand_in(None)

    def _set_stand_in(self, connection: sqlite3.Connection | None) -> None:
        if connection is not None:
            _execute(connection, self._unsaved.values())
        if self._stand_in is not None:
            self._stand_in.close()
        self._stand_in = connection

    def _cope_with(self, failure: Exception) -> None:
        if isinstance(failure, schema.NewerVersionError):
            self._file_abandoned = True
            self._set_stand_in(open_in_memory())
            self._notify(Trouble.NEWER_VERSION, self._path)
        elif is_damage(failure):
            self._repair()
        else:
            if self._stand_in is None:
                self._stand_in_for_file()
            if is_busy(failure) and self._failed_writes < BUSY_WRITES_BEFORE_NOTICE:
                return
            self._notify(Trouble.CANNOT_SAVE, self._path)
        self._close_file()  # a new connection may fare better, say once the folder is writable

    def _stand_in_for_file(self) -> None:
        try:
            if self._file is not None:
                self._set_stand_in(open_in_memory(self._file))
            else:
                with closing(open_to_read(self._path, SECONDS_TO_WAIT_IN_PLAY)) as file:
                    self._set_stand_in(open_in_memory(file))
        except FAILURES:
            self._stand_in_with_salvage()

    def _stand_in_with_salvage(self) -> sqlite3.Connection:
        from restaum.session.storage.salvage import salvage  # a sound file never needs it

        self._close_file()  # copying a file would cancel this process's locks on it
        readable = salvage(self._path)
        self._set_stand_in(readable)
        return readable

    def _repair(self) -> None:
        from restaum.session.storage.salvage import replace_damaged

        readable = self._stand_in_with_salvage()
        try:
            self._notify(Trouble.DAMAGED, replace_damaged(self._path, readable))
            self._mark_saved()
        except FAILURES:
            self._file_abandoned = True
            self._notify(Trouble.CANNOT_SAVE, self._path)

    def _notify(self, trouble: Trouble, path: Path) -> None:
        if trouble not in self._troubles:
            self._troubles.add(trouble)
            self._notices.append(Notice(trouble, path))


def _execute(connection: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    with transaction(connection):
        schema.upgrade(connection)
        for statement in statements:
            connection.execute(*statement)
