"""Times `hearth import --cloud` on projects of 100 and 1,000 objects, and counts its requests.

Usage, with the lab's environment: /usr/bin/python3 tests/cloud/benchproject.py [PROGRAM]
"""

import http.client
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from bench import Lab
from cloud import Cloud, added
from commands import run, wait_until
from design import REPOSITORY
from spareprojects import SpareProject, spare_projects

OBJECTS_IN_A_SITE = 50
requests: list[str] = []


class CountingProxy(BaseHTTPRequestHandler):
    """Passes requests on to the lab, on the loopback alone."""

    def do_GET(self) -> None:
        requests.append(self.path)
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        connection = http.client.HTTPConnection("127.0.0.1", url.port)
        connection.request(self.command, f"{url.path}?{url.query}", body, dict(self.headers))
        reply = connection.getresponse()
        self.send_response(reply.status)
        for name, value in reply.getheaders():
            if name.lower() != "transfer-encoding":
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.read())

    def do_POST(self) -> None:
        self.do_GET()

    def log_message(self, *_: object) -> None:
        pass


def add_site(project: SpareProject, number: int) -> None:
    """A network, a subnet, a group with 22 rules, 23 ports, a server and a volume."""
    request, name = project.cloud.request, f"site-{number}"

    def create(kind: str, **fields: object) -> str:
        path = f"/{kind.replace('_', '-')}s"
        return str(request("POST", "network", path, {kind: {"name": name, **fields}})[kind]["id"])

    network, group = create("network"), create("security_group")
    create("subnet", network_id=network, ip_version=4, cidr=f"10.1.{number}.0/24")
    rule = {"security_group_id": group, "direction": "ingress", "protocol": "tcp"}
    rules = [rule | {"port_range_min": port, "port_range_max": port} for port in range(1, 23)]
    request("POST", "network", "/security-group-rules", {"security_group_rules": rules})
    wanted = [{"network_id": network, "security_groups": [group]}] * 23
    port = request("POST", "network", "/ports", {"ports": wanted})["ports"][0]["id"]
    server = {"name": name, "imageRef": project.existing.images["cirros"]}
    flavor = min(project.cloud.objects("flavors").values(), key=lambda each: int(each["ram"]))
    server |= {"flavorRef": flavor["id"]}
    request("POST", "compute", "/servers", {"server": server | {"networks": [{"port": port}]}})
    request("POST", "block_storage", "/volumes", {"volume": {"name": name, "size": 1}})


def lift_quotas(admin: Cloud, project: str) -> None:
    network = dict.fromkeys(("port", "security_group", "security_group_rule"), -1)
    admin.request("PUT", "network", f"/quotas/{project}", {"quota": network})
    for service, names in (("compute", ("instances", "cores")), ("block_storage", ("volumes",))):
        limits = {"quota_set": dict.fromkeys(names, -1)}
        admin.request("PUT", service, f"/os-quota-sets/{project}", limits)


def measure(program: str, cloud: Cloud, proxy: str, output: Path) -> str:
    wait_until(lambda: "BUILD" not in str(cloud.objects("servers")), "the servers")
    command = (program, "import", "--cloud", cloud.name, "-o", output, "--overwrite")
    requests.clear()
    run(*command, variables={"http_proxy": proxy, "no_proxy": "", "NO_PROXY": ""})
    start = time.monotonic()
    said = run(*command)
    return f"{len(requests)} requests, {time.monotonic() - start:.1f} s. {said.strip()}"


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else str(REPOSITORY / "build" / "hearth")
    lab = Lab(Cloud("lab"), Cloud("lab-alt"), Cloud("lab-admin"))
    with (
        tempfile.TemporaryDirectory() as folder,
        ThreadingHTTPServer(("127.0.0.1", 0), CountingProxy) as server,
        spare_projects(lab, 1, Path(folder)) as (project,),
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        proxy = f"http://127.0.0.1:{server.server_port}"
        lift_quotas(lab.admin, project.cloud.project_id)
        before = project.cloud.inventory()
        try:
            for number in range(1, 21):
                add_site(project, number)
                if number in (2, 20):
                    result = measure(program, project.cloud, proxy, Path(folder) / "read.hearth")
                    print(f"{number * OBJECTS_IN_A_SITE} objects: {result}", flush=True)
        finally:
            made = added(before, project.cloud.inventory())
            project.remove(
                {kind: made[kind] if kind in ("servers", "volumes") else {} for kind in made}
            )


if __name__ == "__main__":
    main()
