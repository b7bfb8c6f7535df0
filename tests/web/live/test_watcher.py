import asyncio

from shiproom.web.live.hub import Watcher


def test_a_wait_ends_at_a_change_or_at_its_own_time_whatever_earlier_waits_asked_for():
    async def waits():
        watcher, loop, found = Watcher(), asyncio.get_running_loop(), []
        for seconds, woken in ((600, True), (0.01, False), (0.01, True), (0.05, False)):
            if woken:
                loop.call_soon(watcher.set)
            began = loop.time()
            found.append(await watcher.changed_within(seconds))
            assert woken or loop.time() - began > 0.8 * seconds
            watcher.clear()
        return found

    assert asyncio.run(asyncio.wait_for(waits(), 60)) == [True, False, True, False]
