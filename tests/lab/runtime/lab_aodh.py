"""Aodh's WSGI application. It keeps alarms, and has no Gnocchi to ask about their metrics."""

import sys
from unittest.mock import MagicMock


def application() -> object:
    from aodh.api import app
    from aodh.api.controllers.v2.alarm_rules import gnocchi
    from oslo_config import cfg

    # The token middleware looks for the configuration by itself.
    cfg.find_config_files = lambda *_, **__: [sys.argv[1].partition("=")[2]]
    gnocchi.client = MagicMock()
    methods = [rate + each for rate in ("", "rate:") for each in ("mean", "min", "max", "sum")]
    gnocchi.client.Client().capabilities.list.return_value = {"aggregation_methods": methods}
    return app.build_wsgi_app(argv=sys.argv[1:])
