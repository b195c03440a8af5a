from io import BytesIO

import discord
import pytest
from PIL import Image
from simcord.backend.errors import BackendError

from bot.delivery.owners import Upkeep, Wanted
from bot.delivery.post_record import Key
from bot.screen import Attachment, Screen
from storage import posts

KEY = Key("thing", 1)


async def show(rig, text, upkeep=Upkeep.KEPT, edition="", picture=None):
    """The steps of one round of publishing. Gives the methods of the requests that it took."""
    screen, before = Screen(text, attachment=picture and Attachment("a.png", picture)), len(rig.requests)
    await rig.do(rig.posts.strays.find_unconfirmed, KEY)
    await rig.do(rig.posts.show, KEY, Wanted("note", rig.channel.id, screen, upkeep, edition), screen)
    await rig.do(rig.posts.remove_all_but, KEY, ["note"])
    return [request.split()[0] for request in rig.requests[before:]]


def blank_png(height):
    Image.new("1", (1, height)).save(file := BytesIO(), "PNG")
    return file.getvalue()


def texts(rig):
    return [seen.text for seen in rig.messages()]


async def restart(rig):
    await rig.do(rig.workers.write, posts.note_shown, rig.posts.record.unsaved.items())
    rig.posts = rig.new_posts()


async def test_only_a_change_is_sent_also_after_a_restart(rig):
    assert [await show(rig, text) for text in ("a", "a", "b")] == [["POST"], [], ["PATCH"]]
    await restart(rig)
    assert [await show(rig, text) for text in ("b", "a")] == [[], ["PATCH"]] and texts(rig) == ["a"]


async def test_an_unchanged_picture_is_not_uploaded_again(rig):
    one, two = (blank_png(height) for height in (1, 2))
    await show(rig, "a", picture=one)
    first = rig.messages()[0].files
    await show(rig, "b", picture=one)
    assert rig.messages()[0].files == first
    await show(rig, "b", picture=two)
    assert rig.messages()[0].file == two


async def test_another_edition_replaces_it_even_if_the_old_one_cannot_be_deleted_at_first(rig):
    await show(rig, "a")
    with rig.failing("DELETE"), pytest.raises(discord.HTTPException):
        await show(rig, "b", edition="2")
    await restart(rig)
    assert await show(rig, "b", edition="2") == ["DELETE"] and texts(rig) == ["b"]


@pytest.mark.parametrize("error", [(404, 10008), (400, 50083)], ids=["gone", "archived"])
async def test_what_cannot_be_edited_is_sent_anew_unless_it_is_only_amended(rig, error):
    await show(rig, "a")
    with rig.failing("PATCH", BackendError(*error, "no")):
        assert await show(rig, "b") == ["PATCH", "POST", "DELETE"]
        assert [await show(rig, text, Upkeep.AMENDED) for text in "cd"] == [["PATCH", "DELETE"], []]


async def test_at_the_cap_on_old_edits_only_a_following_message_moves(rig):
    await show(rig, "a")
    with rig.failing("PATCH", BackendError(429, 30046, "Too many edits")):
        with pytest.raises(discord.HTTPException):
            await show(rig, "b")
        assert await show(rig, "b", Upkeep.FOLLOWING) == ["PATCH", "POST", "DELETE"]


async def test_an_edit_that_may_have_arrived_is_not_trusted_to_have_left_things_as_they_were(rig):
    await show(rig, "a")
    with rig.failing("PATCH", arrived=True), pytest.raises(discord.HTTPException):
        await show(rig, "b")
    await restart(rig)
    await show(rig, "a")
    assert texts(rig) == ["a"]


@pytest.mark.parametrize("arrived", [False, True])
async def test_a_send_whose_answer_was_lost_is_not_doubled_an_hour_and_a_crash_later(rig, arrived):
    with rig.failing("POST", arrived=arrived), pytest.raises(discord.HTTPException):
        await show(rig, "a ")
    await rig.wait(3600)
    rig.posts = rig.new_posts()
    assert await show(rig, "b") == ["GET", "PATCH" if arrived else "POST"] and texts(rig) == ["b"]


async def test_where_it_may_not_read_back_the_nonce_keeps_a_send_from_doubling(rig):
    with rig.failing("POST", arrived=True), pytest.raises(discord.HTTPException):
        await show(rig, "a")
    with rig.failing("GET", BackendError(403, 50001, "Missing Access")):
        await show(rig, "b")
    assert texts(rig) == ["b"]


@pytest.mark.parametrize(("minutes", "moves"), [(59, False), (61, True)])
async def test_a_following_message_moves_down_when_it_is_old_and_has_changed(rig, minutes, moves):
    await show(rig, "a")
    await rig.wait(minutes * 60)
    assert await show(rig, "a", Upkeep.FOLLOWING) == []
    assert await show(rig, "b", Upkeep.FOLLOWING) == (["POST", "DELETE"] if moves else ["PATCH"])


async def test_a_thread_whose_answer_was_lost_is_found(rig):
    await show(rig, "a")
    with rig.failing("/threads", arrived=True), pytest.raises(discord.HTTPException):
        await rig.do(rig.posts.start_thread, KEY, "note", "Name")
    assert await rig.do(rig.posts.start_thread, KEY, "note", "Name") == rig.thread.id
