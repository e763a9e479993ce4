"""OVN's control plane, as Neutron's back end. No switch runs, so no packet moves."""

import shutil
import signal
import socket
from pathlib import Path

from . import state
from .process import Service, Word, run, start_all
from .state import DATA, RUN, SEED

DATABASES = ("nb", "sb")
PHYSICAL_NETWORK = "public"


def address(database: str) -> str:
    return f"unix:{RUN}/ovn-{database}.sock"


def _file(database: str) -> Path:
    return DATA / f"ovn-{database}.db"


def _daemon(name: str, *command: Word) -> Service:
    control = RUN / f"{name}.ctl"

    def answers() -> bool:
        with socket.socket(socket.AF_UNIX) as client:
            return client.connect_ex(str(control)) == 0

    return Service(name, [*command, f"--unixctl={control}"], answers, stop_signal=signal.SIGTERM)


def services() -> list[Service]:
    if not state.has_ovn():
        return []
    return [
        *(
            _daemon(f"ovn-{each}", "ovsdb-server", _file(each), f"--remote=p{address(each)}")
            for each in DATABASES
        ),
        _daemon(
            "ovn-northd", "ovn-northd", *(f"--ovn{each}-db={address(each)}" for each in DATABASES)
        ),
    ]


def _add_chassis(host: str, number: int) -> None:
    """Neutron binds a port only where a chassis has kept up with nb_cfg, so this one is ahead."""
    options = [f'ovn-bridge-mappings="{PHYSICAL_NETWORK}:br-ex"']
    options += ["ovn-cms-options=enable-chassis-as-gw"] * (number == 1)
    southbound = ["ovn-sbctl", f"--db={address('sb')}"]
    run("ovn", *southbound, "chassis-add", host, "geneve", f"127.0.0.{number}")
    run(
        "ovn",
        *southbound,
        *("set", "Chassis", host, f"hostname={host}"),
        *(f"{column}:{each}" for column in ("external_ids", "other_config") for each in options),
        *("--", "--id=@it", "get", "Chassis", host),
        *("--", "create", "Chassis_Private", f"name={host}", "chassis=@it", "nb_cfg=1000000000"),
    )


def start() -> None:
    missing = [each for each in DATABASES if state.has_ovn() and not _file(each).exists()]
    for each in missing:
        run("ovn", "ovsdb-tool", "create", _file(each), f"/usr/share/ovn/ovn-{each}.ovsschema")
    start_all(services())
    for number, host in enumerate(state.COMPUTE_HOSTS if "sb" in missing else (), 1):
        _add_chassis(host, number)


def take_snapshot() -> None:
    for each in DATABASES * state.has_ovn():
        shutil.copy(_file(each), SEED)


def restore_snapshot() -> None:
    """Needs OVN stopped."""
    for each in DATABASES * state.has_ovn():
        shutil.copy(SEED / _file(each).name, DATA)
