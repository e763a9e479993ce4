"""The verbs of `labcloud`, apart from `install`."""

import os
import shlex
import shutil
import sys

from . import database, ovn, seed, services, state
from .process import start_all
from .state import LabError, say


def _start_backing() -> None:
    state.render_config()
    database.initialise()
    start_all(services.backing())


def _start() -> None:
    new = not database.has_snapshot()
    _start_backing()
    ovn.start()
    broker = services.broker()
    if not broker.pid():
        # Messages left from an earlier run would be acted on out of context.
        shutil.rmtree(state.DATA / "rabbitmq", ignore_errors=True)
        broker.start()
    if new:
        say("first start: migrating and seeding takes a few minutes")
        seed.keys()
        database.migrate()
    start_all([broker, *services.identity()])
    if new:
        seed.identity()
    start_all(services.control_plane())
    start_all(services.back_ends())
    seed.wait_for_volume_pool()
    if new:
        seed.resources()
        seed.client_files()
        database.take_snapshot()
        ovn.take_snapshot()
    say('the lab is up; to use it: eval "$(labcloud env)"')


def _stop() -> None:
    for service in reversed(services.everything()):
        service.stop()
    say("the lab is down")


def up() -> None:
    state.create()
    with state.lock():
        _start()


def down() -> None:
    if not state.SETTINGS.exists():
        say(f"there is no lab in {state.ROOT}")
        return
    with state.lock():
        _stop()


def reset() -> None:
    with state.lock():
        _stop()
        if database.has_snapshot():
            _start_backing()
            database.restore_snapshot()
            ovn.restore_snapshot()
            say("restored the seeded state")
        _start()


def status() -> None:
    all_healthy, total = True, 0
    for service in services.everything():
        pid, healthy = service.pid(), service.healthy()
        memory = service.memory_mib()
        condition = "up" if healthy else "unhealthy" if pid else "down"
        address = f"127.0.0.1:{service.port}" if service.port else ""
        note = "" if healthy else f"  see {service.log}"
        print(
            f"{service.name:18} {condition:9} {pid or '-':>7} {memory:5} MiB  "
            f"{address}{note}".rstrip()
        )
        all_healthy &= healthy
        total += memory
    print(f"{'total':36} {total:5} MiB  in {state.ROOT}")
    if not database.has_snapshot():
        raise LabError("the lab is not seeded yet")
    sys.exit(0 if all_healthy else 1)


def env() -> None:
    state.settings()
    print("export OS_CLOUD=lab")
    print(f"export OS_CLIENT_CONFIG_FILE={shlex.quote(str(state.ROOT / 'clouds.yaml'))}")
    for each in ovn.DATABASES * state.has_ovn():
        print(f"export OVN_{each.upper()}_DB={ovn.address(each)}")


def smoke() -> None:
    from . import smoke as checks

    checks.main()


if __name__ == "__main__":
    os.umask(0o077)
    try:
        {verb.__name__: verb for verb in (up, down, reset, status, env, smoke)}[sys.argv[1]]()
    except LabError as error:
        sys.exit(f"labcloud: {error}")
    except KeyboardInterrupt:
        sys.exit("labcloud: interrupted; 'labcloud up' carries on and 'labcloud down' stops")
