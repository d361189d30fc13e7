import pytest

from core.store import users


@pytest.mark.parametrize("digest", [True, False])
async def test_a_meeting_far_ahead_is_linked_once_it_comes_near(chat, digest):
    user_id = await chat.user_id()
    if not digest:
        async with chat.db.write() as tx:
            user = await users.get(tx, user_id)
            user.profile.digest_at = None
            await users.save_profile(tx, user)
    await chat.say("下次见到老韩记得问问装修的事")
    await chat.say("10月20号晚上七点和老韩吃饭")
    await chat.wait_until("10-01 12:00")
    assert (await chat.wait_until("10-21 00:00")).when("装修") == ["10-20 18:00"]
