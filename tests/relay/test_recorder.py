import asyncio

import pytest

from delegate52.relay.durable import StorageError
from delegate52.relay.recorder import Recorder


def test_entries_that_linger_share_a_write_and_keep_their_order():
    batches = []

    async def record(recorder, entry, linger):
        await recorder.record(entry, linger=linger)
        assert any(entry in batch for batch in batches)

    async def main():
        with Recorder(batches.append) as recorder:
            await asyncio.gather(record(recorder, "a", 0.02), record(recorder, "b", 0))
            await record(recorder, "c", 0.001)

    asyncio.run(main())
    assert batches == [["a", "b"], ["c"]]


def test_an_entry_that_is_cancelled_while_it_lingers_is_still_written():
    batches = []

    async def main():
        with Recorder(batches.append) as recorder:
            lingering = asyncio.create_task(recorder.record("paid for", linger=600))
            await asyncio.sleep(0)
            lingering.cancel()

    asyncio.run(main())
    assert batches == [["paid for"]]


def test_an_entry_learns_that_the_write_which_took_it_along_failed():
    def refuse(batch):
        raise StorageError("the disk is full")

    async def main():
        with Recorder(refuse) as recorder:
            lingering = asyncio.create_task(recorder.record("a", linger=0.02))
            await asyncio.sleep(0)
            for waiting in (recorder.record("b"), lingering):
                with pytest.raises(StorageError, match="the disk is full"):
                    await waiting

    asyncio.run(main())
