"""The state directory: ports, passwords and the rendered configuration."""

import fcntl
import json
import os
import pwd
import secrets
import string
import time
from pathlib import Path
from typing import IO, TypedDict

SOURCE = Path(__file__).resolve().parent.parent
ROOT = Path(
    os.environ.get("LABCLOUD_DIR") or Path(os.environ.get("TMPDIR") or "/tmp", "labcloud")
).resolve()
ETC, DATA, LOG, RUN, SEED = (ROOT / name for name in ("etc", "data", "log", "run", "seed"))
SETTINGS = ROOT / "settings.json"
EXTRAS = ROOT / "extras"
OVN = ROOT / "ovn"
USER = pwd.getpwuid(os.geteuid()).pw_name

# Each listener's port is the port base plus its position here.
LISTENERS = (
    "keystone",
    "glance",
    "placement",
    "nova",
    "neutron",
    "cinder",
    "heat",
    "heat_cfn",
    "octavia",
    "designate",
    "mdns",
    "mariadb",
    "memcached",
    "rabbitmq",
    "erlang",
    "epmd",
    "barbican",
    "manila",
    "aodh",
)
SECRETS = (
    "admin",
    "demo",
    "alt",
    "service",
    "stack_admin",
    "database",
    "rabbitmq",
    "heat_key",
    "octavia_key",
    "appcred",
)
PROJECTS = (
    "keystone",
    "glance",
    "placement",
    "nova",
    "neutron",
    "cinder",
    "heat",
    "octavia",
    "designate",
)
EXTRA_PROJECTS = ("barbican", "manila", "aodh")
COMPUTE_HOSTS = ("compute1", "compute2", "compute3")

_started = time.monotonic()


class Settings(TypedDict):
    port_base: int
    secrets: dict[str, str]


class LabError(Exception):
    """A failure to show to the user without a traceback."""


def say(message: str) -> None:
    print(f"[{time.monotonic() - _started:4.0f}s] {message}", flush=True)


def create() -> None:
    """Make the state directory and choose its ports and passwords, once."""
    if len(os.fsencode(RUN / "mariadb.sock")) > 100 or any(c in str(ROOT) for c in " \t\n$%#\"'"):
        raise LabError(f"{ROOT}: set LABCLOUD_DIR to a short path without spaces or $%#\"'")
    if SETTINGS.exists():
        return
    base = os.environ.get("LABCLOUD_PORT_BASE", "21000")
    if not base.isdecimal() or not 1024 <= int(base) <= 65000:
        raise LabError("LABCLOUD_PORT_BASE must be a number from 1024 to 65000")
    ROOT.mkdir(parents=True, exist_ok=True)
    _check_owner()
    if any(ROOT.iterdir()):
        raise LabError(f"{ROOT} is not empty and is not a lab; choose another LABCLOUD_DIR")
    ROOT.chmod(0o700)
    for directory in (ETC, DATA, LOG, RUN):
        directory.mkdir()
    if os.environ.get("LABCLOUD_EXTRAS") == "1":
        EXTRAS.touch()
    if os.environ.get("LABCLOUD_OVN") == "1":
        OVN.touch()
    SETTINGS.write_text(
        json.dumps(
            {
                "port_base": int(base),
                "secrets": {name: secrets.token_hex(16) for name in SECRETS},
            },
            indent=2,
        )
    )


def _check_owner() -> None:
    if ROOT.stat().st_uid != os.geteuid():
        raise LabError(f"{ROOT} belongs to another user; choose another LABCLOUD_DIR")


def settings() -> Settings:
    if not SETTINGS.exists():
        raise LabError(f"there is no lab in {ROOT}; run 'labcloud up'")
    _check_owner()
    stored: Settings = json.loads(SETTINGS.read_text())
    return stored


def lock() -> IO[str]:
    """Return an open file that keeps other verbs from changing the lab until it is closed."""
    settings()
    handle = SETTINGS.open()
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        say("waiting for another labcloud command")
        fcntl.flock(handle, fcntl.LOCK_EX)
    return handle


def has_extras() -> bool:
    return EXTRAS.exists()


def has_ovn() -> bool:
    return OVN.exists()


def projects() -> tuple[str, ...]:
    return PROJECTS + EXTRA_PROJECTS * has_extras()


def port(listener: str) -> int:
    return settings()["port_base"] + LISTENERS.index(listener)


def url(listener: str) -> str:
    return f"http://127.0.0.1:{port(listener)}"


def secret(name: str) -> str:
    return settings()["secrets"][name]


def render_config() -> None:
    """Fill the templates of config/ into the state directory's etc/."""
    values: dict[str, object] = {
        "root": ROOT,
        "user": USER,
        "appcred_trusts": os.environ.get("LABCLOUD_APPCRED_TRUSTS") != "0",
        "more_plugins": ",vpnaas" * has_extras(),
        "router_plugin": "ovn-router" if has_ovn() else "router",
        "tunnel_type": "geneve" if has_ovn() else "vxlan",
        "mechanism_driver": "ovn" if has_ovn() else "lab",
        "cert_manager": "barbican_cert_manager" if has_extras() else "local_cert_manager",
    }
    values |= {f"{name}_port": port(name) for name in LISTENERS}
    values |= {f"{name}_url": url(name) for name in LISTENERS}
    values |= {f"{name}_secret": secret(name) for name in SECRETS}

    def fill(template: str, **extra: str) -> str:
        text = (SOURCE / "config" / template).read_text()
        return string.Template(text).substitute(values, **extra)

    values["service_auth"] = fill("service-auth.part").rstrip()
    for template in (SOURCE / "config").iterdir():
        if template.suffix == ".part":
            continue
        text = fill(template.name)
        if template.suffix == ".conf" and template.stem in projects():
            text = fill("common.part", project=template.stem) + "\n" + text
            (DATA / template.stem).mkdir(exist_ok=True)
        (ETC / template.name).write_text(text)
    for host in COMPUTE_HOSTS:
        (ETC / f"nova-{host}.conf").write_text(f"[DEFAULT]\nhost = {host}\n")

    # Neutron and Octavia find drivers through package metadata only.
    metadata = ETC / "python" / "labcloud-1.dist-info"
    metadata.mkdir(parents=True, exist_ok=True)
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: labcloud\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text(fill("entry-points.part"))
