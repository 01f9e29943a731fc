"""The host's settings, read from `KABAL_*` variables."""

import ipaddress
import os
import re
from typing import Any

from platformdirs import user_data_path
from pydantic import Field, ValidationError, ValidationInfo, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from .failure import Failure
from .origins import split_address

# Kubernetes gives every pod such a value for each service: KABAL_PORT=tcp://10.0.0.1:8000 for one named kabal.
SERVICE_LINK = re.compile(r"(tcp|udp|sctp)://\S+:\d+")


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
    # Only its origin is kept, since its path is the root path.
    public_url: str = ""
    frame_ancestors: str = ""

    @model_validator(mode="before")
    @classmethod
    def _without_service_links(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in values.items() if not SERVICE_LINK.fullmatch(str(value))}

    # No message below repeats the value, which may be a URL with a password that was put in the wrong variable.

    @field_validator("host")
    @classmethod
    def _plain_host(cls, host: str) -> str:
        if re.search(r"[/@=]", host):
            raise ValueError("should be an address to listen on, such as 127.0.0.1 or 0.0.0.0")
        return host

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
        if parts == ["*"]:
            return "*"
        try:
            return ",".join(str(ipaddress.ip_network(part, strict=False)) for part in parts)
        except ValueError:
            raise ValueError("should be * or addresses and networks, such as 127.0.0.1,10.0.0.0/8") from None

    @field_validator("public_url")
    @classmethod
    def _public_origin(cls, text: str, info: ValidationInfo) -> str:
        if not text:
            return ""
        address = split_address(text.strip())
        if address is None:
            raise ValueError("should be an address such as https://kabal.example.org, with no user or password")
        origin, path = address
        if path and path != info.data.get("root_path", path):
            raise ValueError("has a path, so set KABAL_ROOT_PATH to the same path")
        return origin

    @field_validator("frame_ancestors")
    @classmethod
    def _origins(cls, text: str) -> str:
        origins = []
        for part in text.replace(",", " ").split():
            origin, path = split_address(part) or ("", "")
            # A content security policy has no way to write an IPv6 address or an underscore.
            if path or not re.fullmatch(r"https?://[a-z0-9.-]+(:\d+)?", origin):
                raise ValueError("should be sites with no path, such as https://home.example.org,http://nas:7575")
            origins.append(origin)
        return ",".join(origins)


def read_settings(**flags: Any) -> Settings:
    """From the environment, but for the flags that were given."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        first_fault, *_ = faults_in(error).values()
        raise Failure(first_fault) from error


def faults_in(error: ValidationError) -> dict[str, str]:
    """A line about each setting that is wrong, by the setting's name."""
    faults = {}
    for fault in error.errors():
        name = str(fault["loc"][0])
        is_switch = fault["type"] == "bool_parsing"
        cause = "Input should be true or false" if is_switch else fault["msg"].removeprefix("Value error, ")
        faults[name] = f"{variable_for(name)}: {cause}"
    return faults


def variable_for(setting: str) -> str:
    return f"KABAL_{setting.upper()}"
