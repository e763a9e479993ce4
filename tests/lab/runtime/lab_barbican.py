"""Barbican's programs, with the lab's configuration in place of /etc's."""

import sys
from pathlib import Path

from oslo_config import cfg

CONFIG = Path(sys.argv.pop(1).removeprefix("--config-file="))
# Barbican reads its options as it is imported, and only from the usual places.
cfg.find_config_files = lambda *_args, **_options: [str(CONFIG)]


def application() -> object:
    from paste import deploy

    return deploy.loadapp(f"config:{CONFIG.with_name('barbican-paste.ini')}")


def manage() -> object:
    from barbican.cmd import barbican_manage

    return barbican_manage.main()
