"""Settings in, a wired assistant out: the only place that builds things."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from pydantic import SecretStr

from bot.settings import Settings
from core.assistant import Assistant
from core.extraction import Extractor
from core.model.jobs import JobHandler
from core.model.user import Abilities, User
from core.planning import Planner
from core.recall import Recall
from core.services.language import LanguageModel
from core.services.speech import Speech, open_speech
from core.store import users
from core.store.database import Database


@dataclass(frozen=True)
class App:
    settings: Settings
    db: Database
    assistant: Assistant
    jobs: dict[str, JobHandler]
    speech: Speech | None

    async def user(self, telegram_id: int | None = None) -> User:
        """The user that `--user` names: by default the owner, or the only one."""
        async with self.db.write() as tx:
            return await users.chosen(tx, telegram_id, self.settings.timezone)


def _plain(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None


def build_extractor(settings: Settings, model: LanguageModel | None = None) -> Extractor:
    return Extractor(model, always=settings.llm_when == "always")


def build_planner(settings: Settings, model: LanguageModel | None = None) -> Planner:
    return Planner(model)


def build_speech(settings: Settings) -> Speech | None:
    if not settings.stt_model:
        return None
    return open_speech(settings.stt_model, settings.stt_base_url, _plain(settings.stt_api_key))


@asynccontextmanager
async def open_app(settings: Settings, *, durable: bool = True) -> AsyncIterator[App]:
    async with Database.open(settings.data_dir, durable=durable) as db:
        speech = build_speech(settings)
        jobs: dict[str, JobHandler] = {}
        abilities = Abilities(voice=speech is not None, backup_days=settings.backup_days)
        assistant = Assistant(db, build_extractor(settings), build_planner(settings), Recall(), abilities)
        yield App(settings, db, assistant, jobs, speech)
