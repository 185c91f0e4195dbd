import asyncio
import os

import pytest

from delegate52.relay.workers import WorkerError, Workers


def test_a_crash_or_a_death_fails_one_call_alone():
    async def scenario():
        async with Workers(1) as workers:
            first = await workers.call(os.getpid)
            await workers.call(print, "stray output", flush=True)
            with pytest.raises(WorkerError, match="ZeroDivisionError"):
                await workers.call(divmod, 1, 0)
            assert await workers.call(os.getpid) == first != os.getpid()
            with pytest.raises(WorkerError, match="ended with status 7"):
                await workers.call(os._exit, 7)
            assert await workers.call(bytes.upper, b"a" * 3_000_000) == b"A" * 3_000_000
            return await workers.call(os.getpid)

    last = asyncio.run(scenario())
    with pytest.raises(ProcessLookupError):
        os.kill(last, 0)
