"""The routes, over real HTTP."""

import json
from base64 import b64decode

import pytest

from tests.api.serving import post, say

FRIENDS = ("小陈对芒果过敏", "小陈在海风设计上班", "老孙对花粉过敏")


def test_saying_listing_finishing_and_undoing(server):
    me = server.new_user()
    [fish] = say(me, "后天上午十点提醒我喂鱼")["memories"]
    assert fish["next_reminder"].endswith("T10:00:00+08:00")
    say(me, "记得买酱油")

    listing = me.get("/memories").json()
    assert [one["group"] for one in listing["memories"]] == ["later", "places"]
    assert "喂鱼" in listing["text"]
    page = me.get("/memories", params={"offset": 1, "limit": 1}).json()
    assert (page["total"], page["memories"]) == (2, listing["memories"][1:])

    done = post(me, f"/memories/{fish['id']}/finish")
    assert done["memories"][0]["status"] == "done"
    assert "喂鱼" not in me.get("/memories").json()["text"]

    [undo] = [button for button in done["messages"][0]["buttons"] if "撤销" in button["label"]]
    post(me, "/tap", data=undo["data"])
    assert me.get("/memories").json()["total"] == 2


def test_recall_takes_any_text_as_a_question_and_names_secrets(server):
    me = server.new_user()
    say(me, "储物柜密码是739184")
    answer = post(me, "/recall", text="储物柜密码")
    assert "739184" in answer["text"]
    assert answer["messages"][0]["hidden"] == ["739184"]
    post(me, "/recall", text="明天九点提醒我喂鱼")
    assert me.get("/memories").json()["total"] == 0


def test_planning(server):
    plan = post(server.new_user(), "/plan", text="我昨天干了些什么")
    assert plan["query_type"] == "personal_temporal_recall"
    assert plan["time"]["event_range"]["start"].endswith("T00:00:00+08:00")


def test_a_location_sets_off_a_place_reminder(server):
    me = server.new_user()
    pinned = post(me, "/location", lat=31.2, lon=121.5)
    [home] = [button for button in pinned["messages"][0]["buttons"] if "家" in button["label"]]
    post(me, "/tap", data=home["data"])
    post(me, "/location", lat=31.25, lon=121.5)
    say(me, "到家提醒我收衣服")
    arrived = post(me, "/location", lat=31.2, lon=121.5, accuracy=10)
    [notice] = [one for one in arrived["messages"] if one["kind"] == "notification"]
    assert "收衣服" in notice["text"]


def test_a_file_comes_as_base64(server):
    me = server.new_user()
    say(me, "剪刀在书桌上")
    [file] = [one["file"] for one in say(me, "/export json")["messages"] if one["file"]]
    assert "剪刀" in json.loads(b64decode(file["base64"], validate=True))["memories"][0]["summary"]


def test_the_schema_routes(server):
    me = server.new_user()
    for text in FRIENDS:
        say(me, text)
    assert me.post("/schema/validate").json()["total_notes"] >= 2
    assert len(post(me, "/schema/validate", entity_type="人物")["results"]) == 2
    [result] = post(me, "/schema/validate", identifier="老孙", strict=True)["results"]
    assert ["花粉"] in [field["values"] for field in result["field_results"]]

    inferred = post(me, "/schema/infer", entity_type="人物", threshold=0.6)
    assert (inferred["suggested_required"], inferred["excluded"]) == (["过敏"], ["就职于"])
    assert "生日" in [field["name"] for field in me.get("/schema/diff/人物").json()["dropped_fields"]]

    unknown = me.get("/schema/diff/飞船/货船")
    assert (unknown.status_code, "飞船/货船" in unknown.json()["detail"]) == (400, True)
    assert me.post("/schema/validate", json={"entity_type": "人物", "identifier": "老孙"}).status_code == 400


def test_one_users_token_cannot_touch_anothers_data(server):
    hers, his = server.new_user(), server.new_user()
    for text in FRIENDS:
        say(hers, text)
    saved = say(hers, "后天上午十点提醒我喂鱼")
    number = saved["memories"][0]["id"]
    before = hers.get("/memories").json()

    assert his.post(f"/memories/{number}/finish").status_code == 404
    presses = [f"do:finish:{number}", *(button["data"] for button in saved["messages"][0]["buttons"])]
    seen = [post(his, "/tap", data=data) for data in presses]
    seen += [his.get("/memories").json(), his.get("/schema/diff/人物").json(), post(his, "/schema/validate")]
    seen += [post(his, "/recall", text="小陈对什么过敏"), say(his, "撤销"), say(his, "/list")]
    assert not any(word in str(seen) for word in ("喂鱼", "芒果", "海风"))
    assert his.post("/schema/infer", json={"entity_type": "人物"}).status_code == 400
    assert hers.get("/memories").json() == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_a_body_is_read_as_curl_and_windows_send_it(server, encoding):
    body = '{\r\n"text": "剪刀在书桌上"}'.encode(encoding)
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert "剪刀" in server.new_user().post("/say", content=body, headers=form).json()["text"]


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/say", b"", 422, "body"),
        ("/say", b"{text", 422, "not JSON"),
        ("/say", b"[" * 50_000, 400, "body"),
        ("/say", b"\xff\xff\xff", 400, "UTF-8"),
        ("/say", b'{"text": " "}', 422, "text"),
        ("/say", rb'{"text": "\ud83d"}', 422, "text"),
        ("/say", b'{"text": "a", "user": 1}', 422, "user"),
        ("/say", json.dumps({"text": "字" * 4097}), 422, "4096"),
        ("/say", b" " * 70_000, 413, "64 KB"),
        ("/say", [b" " * 40_000] * 2, 413, "64 KB"),
        ("/schema/validate?entity_type=x", b"", 400, "body"),
        ("/location", b'{"lat": NaN, "lon": 0}', 422, "lat"),
        ("/location", b'{"lat": 121.5, "lon": 31.2}', 422, "lat"),
        ("/schema/infer", b'{"entity_type": "x", "threshold": 25}', 422, "threshold"),
        (f"/memories/{2**63}/finish", b"", 422, "memory_id"),
    ],
    ids=range(15),
)
def test_bad_input_is_refused_with_its_cause(server, path, body, status, cause):
    response = server.new_user().post(path, content=body)
    assert response.status_code == status
    assert cause in response.json()["detail"]


def test_every_route_is_documented_and_needs_a_token(server):
    stranger = server.client()
    assert "swagger" in stranger.get("/docs").text
    paths = stranger.get("/openapi.json").json()["paths"]
    assert len(paths) == 10
    for path, methods in paths.items():
        for method, operation in methods.items():
            assert operation["security"] and operation["description"]
            for client in stranger, server.client("kept_wrong"):
                refused = client.request(method, path.format(memory_id=1, entity_type="x"), content=b"{")
                assert (refused.status_code, refused.headers["WWW-Authenticate"]) == (401, "Bearer")


def test_a_flood_is_refused_and_others_are_served(server):
    flooder, other = server.new_user(), server.new_user()
    responses = (flooder.get("/memories") for _ in range(2000))
    served, refused = next((count, one) for count, one in enumerate(responses) if one.status_code != 200)
    assert served >= 60
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
    assert other.get("/memories").status_code == 200
