"""Run an OpenStack program: launch.py NAME MODULE:FUNCTION [ARGUMENT...]

Debian keeps most of the executables in packages that also configure and start
system daemons, so the lab calls the entry points itself. With
LABCLOUD_WSGI_PORT set, FUNCTION returns a WSGI application to serve there.
"""

import gc
import importlib
import os
import sys

# At the usual 700, the services spend much of their time in the collector.
gc.set_threshold(50_000)

name, target, *arguments = sys.argv[1:]
sys.argv[:] = [name, *arguments]
module, function = target.split(":")
result = getattr(importlib.import_module(module), function)()

if port := os.environ.get("LABCLOUD_WSGI_PORT"):
    import waitress

    waitress.serve(
        result, listen=f"127.0.0.1:{port}", threads=8, connection_limit=500, asyncore_use_poll=True
    )
else:
    sys.exit(result)
