import json
import logging
import sys

from bot.logs import JsonLines


def line(name, message, *args, exc_info=None, **extra):
    record = logging.getLogger(name).makeRecord(
        name, logging.ERROR, "", 0, message, args, exc_info, extra=extra
    )
    return JsonLines(["1:token"]).format(record)


def test_a_line_is_json_with_its_fields_and_no_token():
    entry = json.loads(line("core.runtime", "job failed", reason="at /bot1:token/x", user=3))
    assert (entry["event"], entry["reason"], entry["user"]) == ("job failed", "at /bot[hidden]/x", 3)


def test_an_error_is_located_but_not_quoted():
    try:
        int("私房钱")
    except ValueError:
        logged = line("core.runtime", "failed", exc_info=sys.exc_info())
    assert "私房钱" not in logged
    assert json.loads(logged)["error"] == "ValueError"
    assert "test_logs.py" in json.loads(logged)["stack"][0]


def test_a_librarys_arguments_are_left_out():
    assert "私房钱" not in line("telegram.Bot", "cannot parse %r", "私房钱")
