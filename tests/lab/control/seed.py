"""What a new lab contains. Every step can be repeated after an interrupted run."""

import shlex
import time

import yaml

from . import database, ovn, state
from .client import Client
from .process import run
from .state import ETC, ROOT, LabError, secret, url

REGION = "RegionOne"
# Service type: catalog name, listener, path.
CATALOG = {
    "image": ("glance", "glance", ""),
    "placement": ("placement", "placement", ""),
    "compute": ("nova", "nova", "/v2.1"),
    "network": ("neutron", "neutron", ""),
    "block-storage": ("cinder", "cinder", "/v3/%(project_id)s"),
    "volumev3": ("cinderv3", "cinder", "/v3/%(project_id)s"),
    "orchestration": ("heat", "heat", "/v1/%(project_id)s"),
    "cloudformation": ("heat-cfn", "heat_cfn", "/v1"),
    "load-balancer": ("octavia", "octavia", ""),
    "dns": ("designate", "designate", ""),
}
EXTRA_CATALOG = {
    "key-manager": ("barbican", "barbican", ""),
    "sharev2": ("manilav2", "manila", "/v2/%(project_id)s"),
    "alarming": ("aodh", "aodh", ""),
}
# Name: vCPUs, memory in MiB, disk in GiB.
FLAVORS = {
    "m1.tiny": (1, 512, 1),
    "m1.small": (1, 2048, 20),
    "m1.medium": (2, 4096, 40),
    "m1.large": (4, 8192, 80),
}
IMAGES = {"ubuntu-24.04": "ubuntu", "debian-12": "debian", "cirros": "cirros"}
# Cloud name: the user, whose project has the same name.
CLOUDS = {"lab": "demo", "lab-alt": "alt", "lab-admin": "admin"}


def keys() -> None:
    """The SSH key behind `mykey`, and the authority that Octavia signs amphorae with."""
    if not (ROOT / "mykey.pub").exists():
        run(
            "keys",
            "ssh-keygen",
            "-q",
            "-t",
            "ed25519",
            "-N",
            "",
            "-C",
            "labcloud",
            "-f",
            ROOT / "mykey",
        )
    if not (ETC / "octavia-ca.pem").exists():
        run(
            "keys",
            "openssl",
            "req",
            "-x509",
            "-newkey",
            "rsa:2048",
            "-nodes",
            "-days",
            "3650",
            "-subj",
            "/CN=labcloud",
            "-keyout",
            ETC / "octavia-ca.key",
            "-out",
            ETC / "octavia-ca.pem",
        )


def identity() -> None:
    admin = Client("admin")

    def ensure(plural: str, match: dict[str, str], **attributes: object) -> str:
        return admin.ensure("keystone", f"/v3/{plural}", match, **attributes)

    def grant(target: str, user: str, *roles: str) -> None:
        for role in roles:
            role_id = ensure("roles", {"name": role})
            admin.call("PUT", "keystone", f"/v3/{target}/users/{user}/roles/{role_id}")

    catalog = CATALOG | (EXTRA_CATALOG if state.has_extras() else {})
    for service_type, (name, listener, path) in catalog.items():
        service = ensure("services", {"type": service_type}, name=name)
        for interface in ("public", "internal", "admin"):
            ensure(
                "endpoints",
                {"service_id": service, "interface": interface},
                region_id=REGION,
                url=url(listener) + path,
            )

    tenant_roles = ("member", "load-balancer_member", "creator")
    for name, roles in (
        ("service", ("admin", "service")),
        ("demo", tenant_roles),
        ("alt", tenant_roles),
    ):
        project = ensure("projects", {"name": name}, domain_id="default")
        user = ensure(
            "users",
            {"name": name},
            domain_id="default",
            password=secret(name),
            default_project_id=project,
        )
        grant(f"projects/{project}", user, *roles)

    domain = ensure("domains", {"name": "heat"})
    user = ensure(
        "users", {"name": "stack_admin"}, domain_id=domain, password=secret("stack_admin")
    )
    grant(f"domains/{domain}", user, "admin")
    ensure("roles", {"name": "heat_stack_user"})


def wait_for_volume_pool() -> None:
    """Until Cinder's scheduler knows the back end, every new volume goes to `error`."""
    admin = Client("admin")
    path = f"/v3/{admin.project_id}/scheduler-stats/get_pools"
    for _ in range(120):
        if admin.call("GET", "cinder", path).json()["pools"]:
            return
        time.sleep(1)
    raise LabError(f"cinder has no volume pool; see {state.LOG}/cinder*.log")


def _share_type(admin: Client) -> None:
    path = f"/v2/{admin.project_id}/types"
    if not admin.call("GET", "manila", path).json()["share_types"]:
        wanted = {"name": "default", "extra_specs": {"driver_handles_share_servers": False}}
        admin.call("POST", "manila", path, json={"share_type": wanted})


def resources() -> None:
    database.manage("nova", "cell_v2", "discover_hosts")
    database.manage("designate", "pool", "update", "--file", ETC / "designate-pools.yaml")
    admin = Client("admin")
    if state.has_extras():
        _share_type(admin)

    for number, (name, (vcpus, ram, disk)) in enumerate(FLAVORS.items(), 1):
        admin.ensure(
            "nova", "/v2.1/flavors", {"name": name}, id=str(number), vcpus=vcpus, ram=ram, disk=disk
        )

    external: dict[str, object] = {"router:external": True}
    if state.has_ovn():
        external["provider:network_type"] = "flat"
        external["provider:physical_network"] = ovn.PHYSICAL_NETWORK
    network = admin.ensure("neutron", "/v2.0/networks", {"name": "public"}, **external)
    admin.ensure(
        "neutron",
        "/v2.0/subnets",
        {"name": "public-subnet"},
        network_id=network,
        ip_version=4,
        cidr="203.0.113.0/24",
        enable_dhcp=False,
    )

    images = {
        image["name"]: image for image in admin.call("GET", "glance", "/v2/images").json()["images"]
    }
    for name, distribution in IMAGES.items():
        image = (
            images.get(name)
            or admin.call(
                "POST",
                "glance",
                "/v2/images",
                json={
                    "name": name,
                    "visibility": "public",
                    "disk_format": "raw",
                    "container_format": "bare",
                    "os_distro": distribution,
                },
            ).json()
        )
        if image["status"] != "active":
            admin.call(
                "PUT",
                "glance",
                image["file"],
                data=name.encode().ljust(4096, b"\0"),
                headers={"Content-Type": "application/octet-stream"},
            )

    for user in CLOUDS.values():
        client = Client(user)
        if not client.call("GET", "nova", "/v2.1/os-keypairs").json()["keypairs"]:
            client.call(
                "POST",
                "nova",
                "/v2.1/os-keypairs",
                json={
                    "keypair": {
                        "name": "mykey",
                        "public_key": (ROOT / "mykey.pub").read_text().strip(),
                    }
                },
            )
        # Neutron makes a project's default security group on first sight.
        client.call("GET", "neutron", "/v2.0/security-groups")


def client_files() -> None:
    """Write clouds.yaml, and an openrc file for each cloud in it."""
    demo = Client("demo")
    credential = demo.ensure(
        "keystone",
        f"/v3/users/{demo.user_id}/application_credentials",
        {"name": "lab"},
        secret=secret("appcred"),
        unrestricted=True,
    )
    logins = {
        cloud: (
            "password",
            {
                "username": user,
                "password": secret(user),
                "project_name": user,
                "user_domain_name": "Default",
                "project_domain_name": "Default",
            },
        )
        for cloud, user in CLOUDS.items()
    }
    logins["lab-appcred"] = (
        "v3applicationcredential",
        {
            "application_credential_id": credential,
            "application_credential_secret": secret("appcred"),
        },
    )

    clouds = {}
    for cloud, (auth_type, login) in logins.items():
        auth = {"auth_url": url("keystone") + "/v3", **login}
        options = {
            "auth_type": auth_type,
            "region_name": REGION,
            "interface": "public",
            "identity_api_version": "3",
        }
        clouds[cloud] = {"auth": auth, **options}
        (ROOT / f"{cloud}-openrc.sh").write_text(
            'unset "${!OS_@}" 2>/dev/null\n'
            + "".join(
                f"export OS_{key.upper()}={shlex.quote(value)}\n"
                for key, value in (auth | options).items()
            )
        )
    (ROOT / "clouds.yaml").write_text(yaml.safe_dump({"clouds": clouds}, sort_keys=False))
