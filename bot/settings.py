"""Settings, from the environment or a .env file."""

import io
import os
import re
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import AfterValidator, BaseModel, Field, SecretStr, ValidationError, field_validator

from core.chinese.normalise import normalise
from core.model.errors import KeptError
from core.model.textfile import decode
from core.model.zones import zone_name

PREFIX = "KEPT_"
_OTHER_FORM = re.compile(rf"^\s*(?:set\s+|\$env:)?({PREFIX}\w+)\s*[:=]\s*", re.IGNORECASE)
ENV_FILE = Path(".env")


def _web_address(value: str) -> str:
    parts = urlsplit(value)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("must be an address that starts with http:// or https://")
    return value.rstrip("/")


def _folder(path: Path) -> Path:
    try:
        return Path(os.path.expandvars(path)).expanduser()
    except RuntimeError:
        raise ValueError("its ~ names no user's home") from None


Url = Annotated[str, AfterValidator(_web_address)]


class Settings(BaseModel):
    """Each field is the setting KEPT_<NAME>; docs/configuration.md describes them."""

    data_dir: Annotated[Path, AfterValidator(_folder)] = user_data_path("kept", appauthor=False)
    timezone: str = "Asia/Shanghai"
    telegram_token: SecretStr | None = None
    telegram_api_url: Url = "https://api.telegram.org"
    allowed_users: tuple[int, ...] | Literal["*"] | None = None
    llm_model: str | None = None
    llm_base_url: Url | None = None
    llm_api_key: SecretStr | None = None
    llm_timeout: float = Field(default=10, gt=0, le=600)
    llm_when: Literal["unsure", "always"] = "unsure"
    stt_model: str | None = None
    stt_base_url: Url | None = None
    stt_api_key: SecretStr | None = None
    embedding_model: str | None = None
    embedding_base_url: Url | None = None
    embedding_api_key: SecretStr | None = None
    overpass_url: Url | None = "https://overpass-api.de/api/interpreter"
    amap_key: SecretStr | None = None
    amap_url: Url = "https://restapi.amap.com"
    backup_days: int = Field(default=7, ge=0, le=3650)

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, value: str) -> str:
        if name := zone_name(value):
            return name
        raise ValueError(f"{value!r} is not a time zone; use a name such as Asia/Shanghai")

    @field_validator("allowed_users", mode="before")
    @classmethod
    def _id_list(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        ids = normalise(value).replace("、", ",").replace(";", ",").replace(",", " ").split()
        if ids == ["*"]:
            return "*"
        if not ids or not all(id_.isdecimal() and len(id_) < 19 for id_ in ids):
            raise ValueError("must be numeric Telegram user ids with commas between them, or *")
        return tuple(map(int, ids))

    @field_validator("llm_when", mode="before")
    @classmethod
    def _any_case(cls, value: object) -> object:
        return value.lower() if isinstance(value, str) else value

    @field_validator("overpass_url", mode="before")
    @classmethod
    def _off(cls, value: object) -> object:
        return None if isinstance(value, str) and value.lower() == "off" else value


def given_values(env_file: Path = ENV_FILE) -> dict[str, str]:
    """By field name. The environment wins over the file, and an empty value counts as unset."""
    given = {name.upper(): value for name, value in (*_read(env_file).items(), *os.environ.items())}
    return {
        name.removeprefix(PREFIX).lower(): value.strip()
        for name, value in given.items()
        if name.startswith(PREFIX) and value and value.strip()
    }


def load_settings(env_file: Path = ENV_FILE) -> Settings:
    try:
        return Settings.model_validate(given_values(env_file))
    except ValidationError as error:
        # The value itself is left out: it may be a key.
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise KeptError(f"{PREFIX}{str(first['loc'][0]).upper()}: {cause}") from None


def _read(env_file: Path) -> dict[str, str | None]:
    if not env_file.is_file():
        return {}
    try:
        text = decode(env_file.read_bytes())
    except (OSError, KeptError) as error:
        raise KeptError(f"Cannot read {env_file}: {error}") from None
    plain = text.translate(str.maketrans("＝＃：“”‘’\u3000", "=#:\"\"'' "))
    values = {}
    for binding in parse_stream(io.StringIO("\n".join(map(_as_dotenv, plain.split("\n"))))):
        if binding.error and PREFIX in binding.original.string.upper():
            line = (
                binding.original.line + len(re.findall(r"^\s*", binding.original.string)[0].split("\n")) - 1
            )
            raise KeptError(f"{env_file}, line {line}: write a setting as NAME=value, with any quotes closed")
        if binding.key:
            values[binding.key] = binding.value
    return values


def _as_dotenv(line: str) -> str:
    """Take `NAME: value` and Windows' `set NAME=value` too, and leave the backslashes of a path alone."""
    line = _OTHER_FORM.sub(r"\1=", line)
    return line.replace("\\", "\\\\") if re.search("= *[\"']", line) else line
