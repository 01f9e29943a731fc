"""The host's settings, read from `KABAL_*` variables."""

import re

from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


def default_database_url() -> str:
    return f"sqlite:///{user_data_path('kabal', appauthor=False) / 'kabal.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="KABAL_", env_ignore_empty=True, frozen=True)

    database_url: str = Field(default_factory=default_database_url)
    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    root_path: str = ""

    @field_validator("root_path")
    @classmethod
    def _plain_prefix(cls, path: str) -> str:
        parts = [part for part in path.split("/") if part]
        if not all(re.fullmatch(r"[\w~-][\w.~-]*", part, re.ASCII) for part in parts):
            raise ValueError("should be a path such as /kabal")
        return "".join(f"/{part}" for part in parts)
