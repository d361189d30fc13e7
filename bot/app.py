"""Settings in, a wired assistant out: the only place that builds things."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

from pydantic import SecretStr

from bot.settings import Settings
from core.assistant import Assistant
from core.dialogue import exporting, files
from core.extraction import Extractor
from core.model.errors import KeptError
from core.model.jobs import JobHandler
from core.model.user import Abilities, User
from core.planning import Planner
from core.recall import Recall
from core.recall.meaning import embed_job
from core.runtime.clock import steady, system_clock
from core.runtime.health import Health
from core.services.chat_model import ChatModel, Report
from core.services.embeddings import Embedder, open_embedder
from core.services.language import LanguageModel
from core.services.maps import MapService
from core.services.maps.amap import Amap
from core.services.maps.overpass import Overpass
from core.services.speech import Speech, open_speech
from core.store import users
from core.store.database import Database
from core.triggers.place_jobs import place_jobs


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


def build_model(settings: Settings, report: Report | None = None) -> LanguageModel | None:
    if not settings.llm_model:
        return None
    url, key = settings.llm_base_url, _plain(settings.llm_api_key)
    if not url and not key:
        # Messages would go to OpenAI, only to be turned away.
        raise KeptError("KEPT_LLM_MODEL needs KEPT_LLM_BASE_URL, or KEPT_LLM_API_KEY for OpenAI itself.")
    return ChatModel(settings.llm_model, url, key, timeout=settings.llm_timeout, steady=steady, report=report)


def build_extractor(settings: Settings, model: LanguageModel | None = None) -> Extractor:
    return Extractor(model or build_model(settings), always=settings.llm_when == "always")


def build_planner(settings: Settings, model: LanguageModel | None = None) -> Planner:
    return Planner(model or build_model(settings))


def build_speech(settings: Settings) -> Speech | None:
    if not settings.stt_model:
        return None
    return open_speech(settings.stt_model, settings.stt_base_url, _plain(settings.stt_api_key))


def build_maps(settings: Settings) -> dict[str, MapService]:
    maps: dict[str, MapService] = {}
    if settings.overpass_url:
        maps["overpass"] = Overpass(settings.overpass_url)
    if settings.amap_key:
        maps["amap"] = Amap(settings.amap_url, settings.amap_key.get_secret_value())
    return maps


def build_embedder(settings: Settings) -> Embedder | None:
    if not settings.embedding_model:
        return None
    key = _plain(settings.embedding_api_key)
    return open_embedder(settings.embedding_model, settings.embedding_base_url, key)


@asynccontextmanager
async def open_app(settings: Settings, *, durable: bool = True) -> AsyncIterator[App]:
    async with Database.open(settings.data_dir, durable=durable) as db:
        speech = build_speech(settings)
        maps = build_maps(settings)
        jobs = place_jobs(db, maps)
        jobs[files.IMPORT] = partial(files.import_job, db)
        jobs[exporting.EXPORT] = partial(exporting.export_job, db)
        if embedder := build_embedder(settings):
            jobs["embed"] = embed_job(db, embedder)
        abilities = Abilities(
            embeddings=embedder is not None,
            maps=tuple(maps),
            voice=speech is not None,
            backup_days=settings.backup_days,
        )
        model = build_model(settings, partial(Health(db, system_clock).report, "model"))
        extractor, planner = build_extractor(settings, model), build_planner(settings, model)
        assistant = Assistant(db, extractor, planner, Recall(model, embedder), abilities)
        yield App(settings, db, assistant, jobs, speech)
