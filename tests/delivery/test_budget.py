from collections import Counter

from bot.delivery.budget import A_SECOND, Budget


async def test_no_second_has_more_than_its_share(rig):
    budget, sent = Budget(share=0.5), []

    async def send(count):
        for _ in range(count):
            await budget.spend()
            sent.append(int(rig.seconds))

    await rig.do(lambda: rig.workers.spawn(send(100)))
    await rig.wait(10)
    assert len(sent) == 100 and max(Counter(sent).values()) == A_SECOND // 2 and A_SECOND < 40


async def test_under_pressure_boards_take_turns_merge_and_leave_room_for_pings(rig):
    budget, boards = Budget(), []

    async def edit(number):
        if budget.has_turn(number, lambda: rig.workers.spawn(edit(number))):
            budget.end_turn(number)
            await budget.spend()
            boards.append(number)

    async def rush(edit_each):
        for number in range(100):
            await edit_each(number)

    await rig.do(rush, edit)
    at_once = len(boards)
    await rig.do(rush, lambda number: edit(max(number, at_once)))

    async def ping():
        await budget.spend()
        return rig.seconds

    assert at_once < A_SECOND and await rig.do(ping) == 0
    await rig.wait(6)
    assert boards == list(range(100))
