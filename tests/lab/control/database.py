"""Creating and migrating the databases, and the snapshot that `reset` goes back to."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor

from . import state
from .process import Word, run
from .services import openstack_command
from .state import DATA, ETC, SEED

CLIENT_OPTIONS = f"--defaults-file={ETC}/mariadb.cnf"
DUMP = SEED / "databases.sql"
MANAGERS = {
    "keystone": "keystone.cmd.manage:main",
    "glance": "glance.cmd.manage:main",
    "placement": "placement.cmd.manage:main",
    "nova": "nova.cmd.manage:main",
    "neutron": "neutron.db.migration.cli:main",
    "cinder": "cinder.cmd.manage:main",
    "heat": "heat.cmd.manage:main",
    "octavia": "octavia.db.migration.cli:main",
    "designate": "designate.cmd.manage:main",
    "barbican": "lab_barbican:manage",
    "manila": "manila.cmd.manage:main",
    "aodh": "aodh.cmd.storage:dbsync",
}


def _databases() -> tuple[str, ...]:
    return (*state.projects(), "nova_api", "nova_cell0")


def manage(project: str, *arguments: Word) -> None:
    name = f"{project}-manage"
    run(name, *openstack_command(name, MANAGERS[project], *arguments))


def sql(statements: str) -> None:
    script = state.RUN / "statements.sql"
    script.write_text(statements)
    with script.open() as source:
        run("mariadb-client", "mariadb", CLIENT_OPTIONS, stdin=source)
    script.unlink()


def initialise() -> None:
    """Create MariaDB's data directory, if there is none."""
    if (DATA / "mariadb").exists():
        return
    staging = DATA / "mariadb.new"
    shutil.rmtree(staging, ignore_errors=True)
    run(
        "mariadb-install",
        "mariadb-install-db",
        CLIENT_OPTIONS,
        f"--datadir={staging}",
        "--skip-test-db",
        "--skip-name-resolve",
        f"--auth-root-socket-user={state.USER}",
    )
    staging.rename(DATA / "mariadb")


def _migration_steps(project: str) -> list[list[Word]]:
    owner: list[Word] = ["--keystone-user", os.geteuid(), "--keystone-group", os.getegid()]
    keystone = state.url("keystone") + "/v3"
    steps: dict[str, list[list[Word]]] = {
        "neutron": [["upgrade", "heads"]],
        "nova": [
            ["api_db", "sync"],
            ["cell_v2", "map_cell0"],
            ["cell_v2", "create_cell", "--name", "cell1"],
            ["db", "sync"],
        ],
        "keystone": [
            ["db_sync"],
            ["fernet_setup", *owner],
            ["credential_setup", *owner],
            [
                "bootstrap",
                "--bootstrap-password",
                state.secret("admin"),
                "--bootstrap-region-id",
                "RegionOne",
                "--bootstrap-public-url",
                keystone,
                "--bootstrap-internal-url",
                keystone,
                "--bootstrap-admin-url",
                keystone,
            ],
        ],
        "cinder": [["db", "sync"]],
        "octavia": [["upgrade", "head"]],
        "glance": [["db", "sync"]],
        "heat": [["db_sync"]],
        "placement": [["db", "sync"]],
        "designate": [["database", "sync"]],
        "barbican": [["db", "upgrade"]],
        "manila": [["db", "sync"]],
        "aodh": [[]],
    }
    return steps[project]


def _migrate(project: str) -> None:
    done = DATA / project / "migrated"
    if done.exists():
        return
    # Schema changes are not transactional, so an interrupted migration starts afresh.
    names = [name for name in _databases() if name.split("_")[0] == project]
    run(
        "mariadb-client",
        "mariadb",
        CLIENT_OPTIONS,
        "-e",
        "".join(f"CREATE OR REPLACE DATABASE {name};" for name in names),
    )
    for step in _migration_steps(project):
        manage(project, *step)
    done.touch()
    state.say(f"migrated: {project}")


def migrate() -> None:
    account = "lab@'127.0.0.1'"
    sql(
        f"CREATE USER IF NOT EXISTS {account} IDENTIFIED BY '{state.secret('database')}';"
        + "".join(f"GRANT ALL ON {name}.* TO {account};" for name in _databases())
    )
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        list(pool.map(_migrate, state.projects()))


def has_snapshot() -> bool:
    return DUMP.exists()


def take_snapshot() -> None:
    shutil.rmtree(SEED, ignore_errors=True)
    shutil.copytree(DATA / "glance" / "images", SEED / "images")
    staging = DUMP.with_suffix(".new")
    run(
        "mariadb-client",
        "mariadb-dump",
        CLIENT_OPTIONS,
        "--single-transaction",
        "--hex-blob",
        "--add-drop-database",
        f"--result-file={staging}",
        "--databases",
        *_databases(),
    )
    staging.rename(DUMP)


def restore_snapshot() -> None:
    """Needs MariaDB running and every OpenStack service stopped."""
    with DUMP.open() as source:
        run("mariadb-client", "mariadb", CLIENT_OPTIONS, stdin=source)
    shutil.rmtree(DATA / "glance" / "images", ignore_errors=True)
    shutil.copytree(SEED / "images", DATA / "glance" / "images")
