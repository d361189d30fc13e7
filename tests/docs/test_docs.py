import re

import pytest

from bot.settings import Settings
from core.dialogue.routes import COMMANDS
from tests.docs.conversations import BLOCK, PAGES, ROOT, played

EXAMPLES = {
    f"{page.name}-{number}": example
    for page in PAGES
    for number, example in enumerate(BLOCK.findall(page.read_text("utf-8")), 1)
}


@pytest.mark.parametrize("name", EXAMPLES)
async def test_an_example_conversation_is_what_kept_says(name):
    assert await played(EXAMPLES[name]) == EXAMPLES[name]


def test_every_setting_and_command_is_documented():
    settings = (ROOT / "docs/configuration.md").read_text("utf-8")
    guide = (ROOT / "docs/guide.zh.md").read_text("utf-8")
    assert [name for name in Settings.model_fields if f"KEPT_{name.upper()}" not in settings] == []
    assert [name for name in COMMANDS if f"/{name}" not in guide] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", re.sub(r"`[^`]*`", "", page.read_text("utf-8")))
    assert [target for target in targets if not (page.parent / target).exists()] == []
