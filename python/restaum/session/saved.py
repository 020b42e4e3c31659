"""Everything that the player has saved, read without changing it: what `restaum saved` prints."""

from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from restaum.errors import RestaumError
from restaum.session.attempts import SavedGame
from restaum.session.reasons import SessionReason
from restaum.session.records import Record
from restaum.session.storage import rows, schema
from restaum.session.storage.connections import (
    SECONDS_TO_WAIT_ON_OPENING,
    open_to_read,
    transaction,
)
from restaum.session.storage.failures import FAILURES, is_damage
from restaum.session.storage.location import database_path


@dataclass(frozen=True)
class SavedData:
    games: dict[str, SavedGame] = field(default_factory=dict)  # by the problem's id
    records: list[Record] = field(default_factory=list)  # the oldest first

    def as_json(self) -> dict[str, object]:
        return {
            "games": {
                problem: {"jumps": list(game.jumps), "hinted": game.hinted, "seconds": game.seconds}
                for problem, game in self.games.items()
            },
            "records": [
                record._asdict() | {"jumps": list(record.jumps), "ended": record.ended.isoformat()}
                for record in self.records
            ],
        }


def saved_data(folder: Path | None = None) -> SavedData:
    path = database_path(folder)
    try:
        return _read(path) if path.exists() else SavedData()
    except FAILURES as failure:
        message = f"The saved data in {path} {_explain(failure)}."
        raise RestaumError(SessionReason.UNREADABLE_DATA, message, path=path) from failure


def _read(path: Path) -> SavedData:
    with closing(open_to_read(path, SECONDS_TO_WAIT_ON_OPENING)) as db, transaction(db, "BEGIN"):
        if not schema.check_version(db):
            return SavedData()
        games = db.execute("SELECT * FROM games WHERE NOT restarted ORDER BY problem").fetchall()
        records = db.execute("SELECT * FROM records ORDER BY id").fetchall()
    return SavedData(
        games={row["problem"]: rows.read_game(row) for row in games},
        records=[rows.read_record(row) for row in records],
    )


def _explain(failure: Exception) -> str:
    if isinstance(failure, schema.NewerVersionError):
        return "comes from a newer version of Resta Um; update to read it"
    if is_damage(failure):
        return "is damaged; opening the game sets it aside and keeps what is readable"
    return f"can't be read: {failure}"
