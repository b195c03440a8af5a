"""Settings, from the environment or `.env`. `.env.example` explains each."""

import codecs
import os
from io import StringIO
from pathlib import Path
from typing import Any, Literal

from dotenv.parser import parse_stream
from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator

from storage.database import parse_url

ENV_FILE = Path(".env")


class BadSetting(Exception):
    """The message is one sentence for whoever hosts the bot. It never repeats a value, which may be secret."""


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    discord_token: SecretStr | None = None
    database_url: str = Field("sqlite:///stammtisch.db", repr=False)
    computer_pause: float = Field(1.5, ge=0, le=10)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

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
        data = file.read_bytes()
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise BadSetting(f"{file} cannot be read ({error.strerror}).") from None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise BadSetting(f"{file} is not plain text, so save it again as UTF-8.")
    return "".join(f"{line}\n" for line in text.splitlines())


def _read_env_file(file: Path) -> dict[str, str]:
    values = {}
    for binding in parse_stream(StringIO(read_env_text(file))):
        if binding.error or (binding.key and binding.value is None):
            written = binding.original.string
            line = binding.original.line + written[: len(written) - len(written.lstrip())].count("\n")
            raise BadSetting(f"Line {line} of {file} should look like NAME=value or begin with #.")
        if binding.key and binding.value:
            values[binding.key] = binding.value
    return values


def load_settings(env_file: Path = ENV_FILE) -> Settings:
    """The environment wins over the file, and an empty value counts as not set."""
    values = {
        name.lower(): value.strip()
        for source in (_read_env_file(env_file), os.environ)
        for name, value in source.items()
        if name.lower() in Settings.model_fields and value.strip()
    }
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ").replace("Input should", "it should").partition(", unable")[0]
        raise BadSetting(f"The setting {str(first['loc'][0]).upper()} is wrong: {cause}.") from None
