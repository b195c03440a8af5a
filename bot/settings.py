"""Settings, from the environment or `.env`. `.env.example` explains each."""

import os
import re
from io import StringIO
from pathlib import Path
from typing import Any, Literal

from dotenv.parser import parse_stream
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, EnvSettingsSource, PydanticBaseSettingsSource, SettingsConfigDict

from storage.database import parse_url
from storage.shards import Shards
from storage.text import NotText, decode

ENV_FILE = Path(".env")


class BadSetting(Exception):
    """The message is one sentence for whoever hosts the bot. It never repeats a value, which may be secret."""


class Settings(BaseSettings):
    """Made directly, they hold what is given and the defaults. `load_settings` reads them."""

    model_config = SettingsConfigDict(frozen=True, hide_input_in_errors=True, enable_decoding=False, extra="ignore")

    discord_token: SecretStr | None = None
    database_url: str = Field(default="sqlite:///stammtisch.db", repr=False)
    computer_pause: float = Field(default=1.5, ge=0, le=10)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    shard_count: int = Field(default=1, ge=1, le=4096)
    shard_ids: tuple[int, ...] = ()
    health_port: int | None = Field(default=None, ge=1, le=65535)
    health_host: str = "127.0.0.1"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return (init_settings,)

    @property
    def shards(self) -> Shards:
        return Shards(self.shard_count, self.shard_ids or tuple(range(self.shard_count)))

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _numbers_and_ranges(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        parts = [
            re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", part) for part in re.split(r"[,\s]+", value.strip("[], "))
        ]
        ranges = [range(int(part[1]), int(part[2] or part[1]) + 1) if part else range(0) for part in parts]
        if not all(ranges):
            raise ValueError("it should list shards like 0,1 or 0-3")
        return [shard for shards in ranges for shard in shards]

    @field_validator("shard_ids")
    @classmethod
    def _among_the_shards(cls, value: tuple[int, ...], info: ValidationInfo) -> tuple[int, ...]:
        ids = set(value)
        count = info.data.get("shard_count", 1)
        url = info.data.get("database_url")
        if not ids <= set(range(count)):
            raise ValueError(f"shards are numbered from 0 to one less than SHARD_COUNT, which is {count}")
        if url and 0 < len(ids) < count and parse_url(url).drivername == "sqlite":
            raise ValueError("processes can share the shards only if DATABASE_URL names PostgreSQL")
        return tuple(sorted(ids))

    @field_validator("discord_token", mode="before")
    @classmethod
    def _token_as_pasted(cls, value: Any) -> Any:
        return tidy_token(value) or None if isinstance(value, str) else value

    @field_validator("database_url")
    @classmethod
    def _known_database(cls, value: str) -> str:
        parse_url(value)
        return value

    @field_validator("computer_pause", mode="before")
    @classmethod
    def _decimal_comma(cls, value: Any) -> Any:
        return value.replace(",", ".") if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, value: Any) -> Any:
        return value.upper() if isinstance(value, str) else value


def tidy_token(pasted: str) -> str:
    token = pasted.strip().strip("\"'“”„<>").removeprefix("Bot ").strip()
    if not all("!" <= character <= "~" for character in token):
        raise ValueError("a token has no spaces or special letters in it")
    return token


def read_env_text(file: Path) -> str:
    """The file as Notepad, PowerShell or any other editor saved it. Empty if there is none."""
    try:
        text = decode(file.read_bytes())
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise BadSetting(f"{file} cannot be read ({error.strerror}).") from None
    except NotText:
        raise BadSetting(f"{file} is not plain text, so save it again as UTF-8.") from None
    return "".join(f"{line}\n" for line in text.splitlines())


class _Environment(EnvSettingsSource):
    def __call__(self) -> dict[str, Any]:
        return {name: value.strip() for name, value in super().__call__().items() if value.strip()}


class _EnvFile(_Environment):
    """The library's own reader would pass over a line that it cannot read, and expand ${…} in a password."""

    def __init__(self, settings: type[BaseSettings], file: Path) -> None:
        super().__init__(settings)
        values = {}
        for binding in parse_stream(StringIO(read_env_text(file))):
            if binding.error or (binding.key and binding.value is None):
                written = binding.original.string
                line = binding.original.line + written[: len(written) - len(written.lstrip())].count("\n")
                raise BadSetting(f"Line {line} of {file} should look like NAME=value or begin with #.")
            if binding.key and binding.value:
                values[binding.key.lower()] = binding.value
        self.env_vars = values


def load_settings(env_file: Path = ENV_FILE) -> Settings:
    """The environment wins over the file, and an empty value counts as not set."""
    try:
        return Settings(**_EnvFile(Settings, env_file)() | _Environment(Settings)())
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ").replace("Input should", "it should").partition(", unable")[0]
        raise BadSetting(f"The setting {str(first['loc'][0]).upper()} is wrong: {cause}.") from None


def require_lasting_data(settings: Settings) -> None:
    if "DYNO" in os.environ and parse_url(settings.database_url).drivername == "sqlite":
        raise BadSetting("This host wipes its disk at every restart, so set DATABASE_URL to a PostgreSQL database.")
