"""The host's settings, read from `KABAL_*` variables."""

import ipaddress
import os
import re
from typing import Any

from platformdirs import user_data_path
from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from .failure import Failure


def default_database_url() -> str:
    return f"sqlite:///{user_data_path('kabal', appauthor=False) / 'kabal.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="KABAL_", env_ignore_empty=True, frozen=True)

    database_url: str = Field(default_factory=default_database_url, repr=False)
    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    root_path: str = ""
    trusted_proxies: str = ""
    rate_limit: float = Field(default=100, ge=0, allow_inf_nan=False)
    search_threads: int = Field(default=min(4, max(1, (os.cpu_count() or 1) - 1)), ge=1, le=64)
    search_queue: int = Field(default=8, ge=0)
    search_seconds: float = Field(default=3, gt=0, le=20)
    search_megabytes: int = Field(default=160, ge=16)
    circles: bool = True
    others_results: bool = True
    metrics: bool = False

    @field_validator("root_path")
    @classmethod
    def _plain_prefix(cls, path: str) -> str:
        parts = [part for part in path.split("/") if part]
        if not all(re.fullmatch(r"[\w~-][\w.~-]*", part, re.ASCII) for part in parts):
            raise ValueError("should be a path such as /kabal")
        return "".join(f"/{part}" for part in parts)

    @field_validator("trusted_proxies")
    @classmethod
    def _addresses(cls, text: str) -> str:
        parts = [part.strip() for part in text.split(",") if part.strip()]
        return "*" if parts == ["*"] else ",".join(str(ipaddress.ip_network(part, strict=False)) for part in parts)


def read_settings(**flags: Any) -> Settings:
    """From the environment, but for the flags that were given."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        raise Failure(f"KABAL_{str(first['loc'][0]).upper()}: {first['msg'].removeprefix('Value error, ')}") from error
