"""A throwaway certificate for load balancers."""

import base64
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from commands import run


@cache
def certificate() -> str:
    """As Octavia wants it: PKCS12 with no password, in Base64."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        key = ("-newkey", "rsa:2048", "-nodes", "-keyout", "key")
        run("openssl", "req", "-x509", *key, "-subj", "/CN=lab.test", "-out", "crt", cwd=folder)
        parts = ("-inkey", "key", "-in", "crt")
        run("openssl", "pkcs12", "-export", *parts, "-passout", "pass:", "-out", "p12", cwd=folder)
        return base64.b64encode((folder / "p12").read_bytes()).decode()
