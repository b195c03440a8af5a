"""What all rows share."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import DateTime, Dialect, Enum, MetaData, TypeDecorator
from sqlmodel import SQLModel

# SQLite can drop or alter a constraint only if it has a name.
NAMES = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
}

# Without this SQLite reuses a deleted row's id, and an old button would reach a new table.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}


class Row(SQLModel):
    metadata = MetaData(naming_convention=NAMES)

    def __setattr__(self, name: str, value: Any) -> None:
        """SQLModel would tell Pydantic of a column's change too, which nothing asks and which doubles its cost."""
        if name in self.__pydantic_fields__:
            object.__setattr__(self, name, value)
        else:
            super().__setattr__(name, value)


class UtcTime(TypeDecorator[datetime]):
    """Stored without a zone, because SQLite has none, and always handed back in UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def word(choices: type[StrEnum]) -> Any:
    """A column that holds an enum's value as plain text, so that a new value needs no migration."""
    return Enum(choices, native_enum=False, length=16, values_callable=lambda members: [m.value for m in members])
