"""`kept mcp` in a process of its own, with the SDK's client."""

import sys

from mcp import Client, StdioServerParameters, stdio_client

from tests.api.serving import KEPT, environment


def connect(folder, *arguments, **options):
    command = StdioServerParameters(
        command=KEPT[0], args=[*KEPT[1:], "mcp", *arguments], env=environment(folder), cwd=folder
    )
    return Client(stdio_client(command, errlog=sys.__stderr__), read_timeout_seconds=60, **options)


async def call(client, tool, *, fails=False, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error == fails, result.content
    return result


async def test_remembering_recalling_and_the_schema_tools(tmp_path):
    async with connect(tmp_path) as client:
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        assert tools.keys() == {"remember", "recall", "schema_validate", "schema_infer", "schema_diff"}
        assert [name for name, tool in tools.items() if not tool.annotations.read_only_hint] == ["remember"]

        for text in "小陈对芒果过敏", "老孙对花粉过敏":
            await call(client, "remember", text=text)
        assert "芒果" in (await call(client, "recall", query="小陈对什么过敏")).content[0].text

        report = await call(client, "schema_validate", entity_type="人物")
        assert len(report.structured_content["results"]) == 2
        inferred = await call(client, "schema_infer", entity_type="人物")
        assert inferred.structured_content["suggested_required"] == ["过敏"]
        drift = await call(client, "schema_diff", entity_type="人物")
        assert "生日" in [field["name"] for field in drift.structured_content["dropped_fields"]]


async def test_secrets_are_covered_and_refusals_name_their_cause(tmp_path):
    async with connect(tmp_path, mode="legacy") as client:
        seen = [
            await call(client, "remember", text="储物柜密码是739184"),
            await call(client, "recall", query="储物柜密码是多少"),
            await call(client, "schema_validate"),
            await call(client, "schema_infer", entity_type="物品"),
        ]
        assert "••••" in seen[1].content[0].text
        assert "739184" not in str(seen)

        for tool, arguments, cause in [
            ("schema_infer", {"entity_type": "飞船"}, "飞船"),
            ("schema_infer", {"entity_type": "物品", "threshold": 25}, "threshold"),
            ("remember", {"text": "字" * 4097}, "4096"),
            ("remember", {"text": "/invite"}, "command"),
            ("remember", {"text": "导出日历"}, "kept export"),
        ]:
            assert cause in (await call(client, tool, fails=True, **arguments)).content[0].text
