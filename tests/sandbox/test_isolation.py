import json

import pytest

from delegate52.sandbox.check import load_trials, try_guard
from tests.support.cli import cli_json
from tests.support.sandbox import open_sandbox

pytestmark = pytest.mark.docker

SURVEY = """
    import os, resource
    for folder in ("/workspace", "/tmp", "/dev/shm", "/dev/mqueue"):
        print(os.listdir(folder), os.stat(folder).st_mode, os.listxattr(folder))
    print(open("/proc/sysvipc/shm").read(), sum(name.isdigit() for name in os.listdir("/proc")))
    print(os.nice(0), resource.getrlimit(resource.RLIMIT_FSIZE), os.sched_getscheduler(0))
    print(os.popen("ionice").read())
"""


@pytest.mark.parametrize(
    "script",
    [
        "for folder in ('.', '/tmp', '/dev/shm', '/dev/mqueue'): open(folder + '/.x', 'w')",
        "os.system('setsid sleep 99 &')",
        "os.makedirs('/tmp/a/b'); os.chmod('/tmp/a', 0); os.chmod('.', 0o777)",
        "for _ in range(3000): os.mkdir('d'); os.chdir('d')",
        "import ctypes; assert ctypes.CDLL(None).shmget(52, 4096, 0o1600) >= 0",
        "os.setpriority(os.PRIO_PROCESS, 1, 5)",
        "os.sched_setscheduler(1, os.SCHED_BATCH, os.sched_param(0))",
        "assert os.system('ionice -c 3 -p 1') == 0",
        "import resource; resource.prlimit(1, resource.RLIMIT_FSIZE, (9, 9))",
    ],
)
def test_nothing_carries_over_to_the_next_step(sandbox, script):
    with sandbox.workspace() as workspace:
        clean = workspace.python(SURVEY)
        assert clean.exit_code == 0
        assert workspace.python(f"import os\n{script}").output == ""
    with sandbox.workspace() as workspace:
        assert workspace.python(SURVEY) == clean


def test_scripts_cannot_signal_the_worker_or_open_its_streams(workspace):
    container = workspace.container()
    done = workspace.python("""
        import os, signal
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGSTOP, signal.SIGKILL):
            os.kill(1, number)
        for name in ("fd/0", "fd/1", "mem", "environ"):
            print(os.access("/proc/1/" + name, os.R_OK), end=" ")
    """)
    assert (done.output, done.fault) == ("False " * 4, None)
    assert workspace.container() == container


def test_a_passed_variable_reaches_its_command_alone(workspace, engine):
    done = workspace.shell("echo $KEY", env={"KEY": "sk-planted"})
    settings = engine.inspect_container(workspace.container())
    assert done.output == "sk-planted\n"
    assert "sk-planted" not in json.dumps(settings)
    assert settings["HostConfig"]["LogConfig"]["Type"] == "none"
    assert "sk-planted" not in workspace.shell("cat /proc/*/environ /proc/*/cmdline").output


def test_neither_keys_nor_proxy_passwords_enter_a_container(monkeypatch, tmp_path):
    proxies = {"default": {"httpProxy": "http://me:planted@proxy.invalid"}}
    (tmp_path / "config.json").write_text(json.dumps({"proxies": proxies}))
    monkeypatch.setenv("DOCKER_CONFIG", str(tmp_path))
    monkeypatch.setenv("OPENAI_API_KEY", "sk-planted")
    with open_sandbox() as sandbox, sandbox.workspace() as workspace:
        variables = workspace.shell("env").output
    assert "HOME=/tmp" in variables
    assert "planted" not in variables


def test_the_image_holds_nothing_of_the_benchmark(workspace):
    names = "-iname '*delegate52*' -o -name task.toml -o -name guards.toml -o -name openpyxl"
    found = workspace.shell(f"find / -xdev -maxdepth 6 \\( {names} \\) 2>/dev/null").output
    assert [line.rpartition("/")[2] for line in found.split()] == ["openpyxl"]


def test_sandbox_check_finds_every_guard_holding():
    report = cli_json("sandbox", "check")
    assert report["ok"]
    assert {one["guard"] for one in report["guards"] if one["held"]} == set(load_trials())


def test_the_check_fails_where_a_guard_is_off():
    trials = load_trials()
    with open_sandbox(network=True) as roomy:
        for guard in ("network", "processes", "disk", "output"):
            assert not roomy.run(try_guard(roomy.target, guard, trials[guard])).held
