"""Calling the lab's APIs."""

from typing import Any

import requests

from . import state
from .state import LabError, secret, url


class Client:
    """Just enough of a REST client, logged in as one of the seeded users."""

    def __init__(self, user: str) -> None:
        self.http = requests.Session()
        self.http.trust_env = False
        domain = {"domain": {"id": "default"}}
        reply = self.call(
            "POST",
            "keystone",
            "/v3/auth/tokens",
            json={
                "auth": {
                    "identity": {
                        "methods": ["password"],
                        "password": {"user": {"name": user, "password": secret(user), **domain}},
                    },
                    "scope": {"project": {"name": user, **domain}},
                }
            },
        )
        self.http.headers["X-Auth-Token"] = reply.headers["X-Subject-Token"]
        self.user_id: str = reply.json()["token"]["user"]["id"]
        self.project_id: str = reply.json()["token"]["project"]["id"]

    def call(self, method: str, listener: str, path: str, **options: Any) -> requests.Response:
        try:
            reply = self.http.request(method, url(listener) + path, timeout=120, **options)
        except requests.RequestException as error:
            raise LabError(f"{listener}: {error}; see {state.LOG}/{listener}*.log") from None
        if not reply.ok:
            raise LabError(
                f"{listener}: {method} {path} gave {reply.status_code} "
                f"{reply.text[:300]}; see {state.LOG}/{listener}*.log"
            )
        return reply

    def ensure(
        self, listener: str, path: str, identity: dict[str, str], **attributes: object
    ) -> str:
        """The id of the item at `path` that matches `identity`; it is created if missing."""
        plural = path.rpartition("/")[2]
        for item in self.call("GET", listener, path).json()[plural]:
            if identity.items() <= item.items():
                return str(item["id"])
        body = {plural[:-1]: identity | attributes}
        return str(self.call("POST", listener, path, json=body).json()[plural[:-1]]["id"])
