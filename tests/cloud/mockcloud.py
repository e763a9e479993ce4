"""Keystone, and just enough of Heat to list stacks, in two regions on loopback."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

REGIONS = ("east", "west")
INTERFACES = ("public", "internal")


class MockCloud(ThreadingHTTPServer):
    """Remembers each login's body, and where stacks were asked for."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.logins: list[Any] = []
        self.heat_roots: list[str] = []

    def token(self) -> dict[str, Any]:
        endpoints = [
            {
                "interface": interface,
                "region": region,
                "region_id": region,
                "url": f"{self.origin}/heat/{region}/{interface}/v1/p",
            }
            for region in REGIONS
            for interface in INTERFACES
        ]
        domain = {"id": "default", "name": "Default"}
        return {
            "expires_at": "2999-01-01T00:00:00.000000Z",
            "methods": ["password"],
            "user": {"id": "u", "name": "u", "domain": domain},
            "project": {"id": "p", "name": "proj", "domain": domain},
            "catalog": [{"type": "orchestration", "name": "heat", "endpoints": endpoints}],
        }


class _Handler(BaseHTTPRequestHandler):
    server: MockCloud

    def _answer(self, status: int, body: dict[str, Any]) -> None:
        text = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(text)))
        self.send_header("X-Subject-Token", "made-up-token")
        self.end_headers()
        self.wfile.write(text)

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path.endswith("/auth/tokens"):
            self.server.logins.append(body["auth"])
            self._answer(201, {"token": self.server.token()})
        else:
            self._answer(200, {"stack": {"resources": []}})

    def do_GET(self) -> None:
        keystone = f"{self.server.origin}/v3"
        if "/stacks" in self.path:
            self.server.heat_roots.append(self.path.partition("/stacks")[0])
            self._answer(200, {"stacks": []})
        elif self.path == "/.well-known/openstack/api":
            profile = {"auth": {"auth_url": keystone}, "regions": list(reversed(REGIONS))}
            self._answer(200, {"name": "vendor", "profile": profile})
        else:
            links = [{"rel": "self", "href": keystone}]
            self._answer(200, {"version": {"id": "v3.14", "status": "stable", "links": links}})

    def log_message(self, format: str, *args: object) -> None:
        """Keeps the tests' output clean."""


@contextmanager
def mock_cloud() -> Iterator[MockCloud]:
    with MockCloud() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
