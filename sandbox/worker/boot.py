"""The container's command: takes the worker's source from the host, and starts it."""

import json
import sys
import types

for name, source in json.loads(sys.stdin.buffer.readline().decode()):
    sys.modules[name] = types.ModuleType(name)
    exec(compile(source, name, "exec"), vars(sys.modules[name]))
sys.modules["worker.serve"].serve()
