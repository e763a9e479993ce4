"""Holds the catalog against the schemas of Heat and of the providers. Needs no cloud."""

import copy
import importlib.util
import json
import os
from pathlib import Path

import pytest

import catalog as checks
from catalog import CHECKS, Comparison, read_catalog
from commands import CloudTestError, run
from conftest import unavailable
from design import REPOSITORY
from schemas import heat_schemas, openstack_schemas, utility_schemas
from shippedschemas import TARGET, shipped_schemas

CATALOG = read_catalog()
PROVIDER_SCHEMA = REPOSITORY.parent / "shared" / "reference" / "provider-3.4.0-schema.json"

BY_POLICY = "The schema allows an update, but user_data_update_policy is REPLACE by default."
FROM_THE_PORT = "Lowering takes it from the port."
FROM_THE_SUBNET = "Lowering takes it from the subnet."
WITH_COOKIE = "Validation wants APP_COOKIE with it."
ONLY_HEAT = "Designate takes 0. Heat does not, which validation says."
# Where a schema alone misleads, and why the catalog is right all the same.
EXPLAINED = {
    ("heat", checks.names): {
        "route.type: the tool does not support OS::Neutron::ExtraRoute": (
            "It works, and Neutron with OVN may take no other."
        ),
    },
    ("heat", checks.limits): {
        "dns_zone.ttl: the tool's least is 1": ONLY_HEAT,
        "record_set.ttl: the tool's least is 1": ONLY_HEAT,
    },
    ("heat", checks.attributes): {
        "router_interface.attribute port: the tool has no (nothing)": "An export refuses it.",
    },
    ("heat", checks.types): {
        "provider_network.segment: integer is written where the tool takes string": (
            "Heat converts an integer that is given for a string."
        ),
    },
    ("heat", checks.replacement): {
        "server.user_data: the tool updates": BY_POLICY,
        "server.multipart: the tool updates": BY_POLICY,
    },
    ("heat", checks.required): {
        "autoscaling_group.resource: the tool requires it": "The exporter nests a template there.",
        "resource_group.resource_def: the tool requires it": "The exporter nests a template there.",
        "record_set.records: the tool requires it": "Validation wants records or floating IPs.",
        "pool_member.address: the tool requires it": FROM_THE_PORT,
        "port.network: the tool requires it": FROM_THE_SUBNET,
        "port_forwarding.internal_ip_address: the tool requires it": FROM_THE_PORT,
        "pool.cookie_name: the tool requires type with it": WITH_COOKIE,
        "alarm.query: the tool requires it": "Lowering asks for the group's servers.",
        "router.snat: the tool requires network with it": "Validation wants a gateway with it.",
    },
    ("openstack", checks.required): {
        "record_set.records: the tool requires it": "Validation wants records or floating IPs.",
        "security_group_rule.ethertype: the tool requires it": "Lowering spells it out.",
        "pool_member.address: the tool requires it": FROM_THE_PORT,
        "port.network_id: the tool requires it": FROM_THE_SUBNET,
        "share_network.neutron_net_id: the tool requires it": FROM_THE_SUBNET,
        "port_forwarding.internal_ip_address: the tool requires it": FROM_THE_PORT,
        "pool.cookie_name: the tool requires type with it": WITH_COOKIE,
        "record_set.name: the tool requires it": "Lowering makes it from the host and the zone.",
    },
    ("openstack", checks.attributes): {
        "server.security_groups: what it links has no attribute name": (
            "The name is an argument. Only an imported server keeps its groups itself."
        ),
    },
    ("openstack", checks.lookups): {
        "key_pair.lookup: attribute private_key: the tool has no private_key": (
            "Only an imported source can ask for it."
        ),
    },
}


def tool_of(kind, target):
    if not (name := kind.get(target, {}).get("type")):
        return None
    if target == "hot":
        return "heat"
    return "utilities" if name.startswith(("random_", "cloudinit_")) else "openstack"


@pytest.fixture(scope="module")
def heat():
    if not importlib.util.find_spec("heat"):
        unavailable("Heat is missing; run 'tests/lab/labcloud install' as root")
    return heat_schemas(kind["hot"]["type"] for kind in CATALOG.values() if tool_of(kind, "hot"))


@pytest.fixture(scope="module")
def provider_schema():
    path = Path(os.environ.get("HEARTH_PROVIDER_SCHEMA") or PROVIDER_SCHEMA)
    if not path.is_file():
        # Under CI too: the file is not in the repository.
        pytest.skip(f"there is no provider schema {path}; set HEARTH_PROVIDER_SCHEMA")
    return path


@pytest.fixture(scope="module")
def openstack(provider_schema):
    return openstack_schemas(provider_schema)


@pytest.fixture(scope="module")
def utilities(opentofu, tmp_path_factory):
    return utility_schemas(tmp_path_factory.mktemp("utilities"))


def mismatches(request, catalog, tool, check):
    schemas = request.getfixturevalue(tool)
    kinds = [name for name, kind in catalog.items() if tool_of(kind, schemas.target) == tool]
    assert kinds
    return {
        f"{name}.{fault}" for name in kinds for fault in check(Comparison(catalog, name, schemas))
    }


def label(value):
    return getattr(value, "__name__", None)


# Only Heat dates what it has. The utilities' schemas hold little more than names and types.
APPLICABLE = [
    *(("heat", check) for check in CHECKS),
    *(("openstack", check) for check in CHECKS if check is not checks.releases),
    *(("utilities", c) for c in (checks.names, checks.types, checks.required, checks.attributes)),
]


@pytest.mark.parametrize(("tool", "check"), APPLICABLE, ids=label)
def test_the_catalog_agrees_with_the_tool(request, tool, check):
    found = mismatches(request, CATALOG, tool, check)
    explained = EXPLAINED.get((tool, check), {}).keys()
    assert not found - explained, "\n".join(sorted(found - explained))
    assert not explained - found, "these need no explanation any more"


@pytest.mark.parametrize("key", ["flavor", "image", "user_data"])
def test_a_server_is_replaced_as_heats_default_policy_says(heat, key):
    """A new flavor resizes and a new image rebuilds, unless the template asks otherwise."""
    policy = heat.resources["OS::Nova::Server"].fields[f"{key}_update_policy"].default
    change = CATALOG["server"]["properties"][key]["hot"].get("change")
    assert change == policy.lower()


@pytest.mark.parametrize("name", ["random_string", "random_password"])
def test_a_random_value_takes_its_range_and_is_replaced(opentofu, tmp_path, name):
    """The provider's schema tells neither. These resources exist only in the state file."""
    spelling, length = CATALOG[name]["hcl"], CATALOG[name]["properties"]["length"]

    def configure(value):
        body = spelling["fixed"] | {length["hcl"]["path"]: value}
        document = {"resource": {spelling["type"]: {"it": body}}}
        (tmp_path / "main.tf.json").write_text(json.dumps(document))

    configure(length["range"][0])
    run("tofu", "init", "-input=false", cwd=tmp_path)
    run("tofu", "apply", "-auto-approve", cwd=tmp_path)
    configure(length["range"][1])
    replaced = "must be replaced" in run("tofu", "plan", "-no-color", cwd=tmp_path)
    assert replaced == (length["hcl"].get("change") == "replace")


def write_design(folder, *resources):
    listed = [{"kind": kind, "name": "it", "properties": each} for kind, each in resources]
    path = folder / "design.hearth"
    path.write_text(json.dumps({"hearth": 2, "name": "probe", "resources": listed}))
    return path


@pytest.mark.parametrize(
    ("other", "kind", "properties", "missing"),
    [
        (
            ("dns_zone", {"domain": "example.org.", "email": "hostmaster@example.org"}),
            "record_set",
            {"zone": "${dns_zone.it}", "host": "www", "type": "A"},
            {"records": ["192.0.2.1"]},
        ),
        (
            ("external_network", {"name": "public"}),
            "router",
            {"snat": False},
            {"external_network": "${external_network.it}"},
        ),
    ],
    ids=["records", "gateway"],
)
def test_validation_asks_for_what_the_catalog_leaves_optional(
    hearth, tmp_path, other, kind, properties, missing
):
    run(hearth, "validate", write_design(tmp_path, other, (kind, properties | missing)))
    with pytest.raises(CloudTestError, match="exited with 1"):
        run(hearth, "validate", write_design(tmp_path, other, (kind, properties)))


def test_lowering_gives_every_rule_an_ethertype(hearth, tmp_path):
    rule = {"group": "${security_group.it}", "direction": "ingress"}
    design = write_design(tmp_path, ("security_group", {}), ("security_group_rule", rule))
    run(hearth, "export", design, "--to", "tf-json", "-o", tmp_path / "out")
    resources = json.loads((tmp_path / "out" / "network.tf.json").read_bytes())["resource"]
    assert resources["openstack_networking_secgroup_rule_v2"]["it"]["ethertype"] == "IPv4"


BOTH = ("heat", "openstack")
# The tools, the check, a place in the catalog, and a wrong value for it; None removes the key.
# `*` is the tool's target, and a step after `:` is a property.
MUTATIONS = [
    (BOTH, checks.names, "network/*/type", "openstack_net"),
    (BOTH, checks.names, "container:read/*/path", "reed"),
    (BOTH, checks.names, "subnet:pools/fields/begin", {"type": "address"}),
    (BOTH, checks.names, "server:boot_volume/*/with", {"boot_order": 0}),
    (BOTH, checks.names, "image/*/fixed", {"container": "bare"}),
    (BOTH, checks.names, "port:name/*/path", "name[].first"),
    (["heat"], checks.names, "port:second_subnet/*/path", "fixed_ips[1].subnet_id"),
    (["heat"], checks.names, "network:mtu/*/path", "value_specs.mut"),
    (["heat"], checks.names, "server:ports/*/path", "networks.port"),
    (["openstack"], checks.names, "pool:persistence/*/path", "persistence[1].type"),
    (["openstack"], checks.names, "pool:persistence/*/path", "persistence.type"),
    (["openstack"], checks.names, "port:tags/*/path", "all_tags"),
    (["utilities"], checks.names, "multipart:parts/fields/content/*/path", "text"),
    (BOTH, checks.types, "volume:size/type", "text"),
    (BOTH, checks.types, "subnet:dns_servers/list", None),
    (BOTH, checks.types, "server:ports/list", None),
    (BOTH, checks.types, "server_group:policy/*/listed", None),
    (BOTH, checks.types, "image/*/fixed/container_format", True),
    (["utilities"], checks.types, "random_string/*/fixed/special", "no"),
    (BOTH, checks.limits, "monitor:type/choices", ["HTTP", "GOPHER"]),
    (BOTH, checks.limits, "monitor:type/choices", None),
    (BOTH, checks.limits, "monitor:retries/range", [0, 10]),
    (BOTH, checks.limits, "monitor:retries/range", [1, 11]),
    (BOTH, checks.limits, "image/*/fixed/container_format", "crate"),
    (["heat"], checks.limits, "server_group:policy/choices", ["apart"]),
    (["heat"], checks.limits, "dns_zone:description/longest", 161),
    (BOTH, checks.defaults, "subnet:dhcp/default", None),
    (["heat"], checks.defaults, "provider_network:shared/*/unset", None),
    (["openstack"], checks.defaults, "flavor:public/*/unset", None),
    (BOTH, checks.required, "monitor:delay/required", None),
    (BOTH, checks.required, "subnet:pools/fields/end/required", None),
    (BOTH, checks.required, "image/*/fixed", None),
    (["openstack"], checks.required, "server:boot_volume/*/with", None),
    (["utilities"], checks.required, "random_string:length/required", None),
    (BOTH, checks.replacement, "subnet:cidr/*/change", "disrupt"),
    (BOTH, checks.replacement, "subnet:dhcp/*/change", "replace"),
    (BOTH, checks.replacement, "server:server_group/*/change", None),
    (["heat"], checks.releases, "image/*/since", "rocky"),
    (["heat"], checks.releases, "listener:allowed_cidrs/*/since", None),
    (["heat"], checks.releases, "network:tags/*/since", "queens"),
    (["heat"], checks.releases, "provider_network/attributes", {"all": {"hot": ["segments"]}}),
    (["heat"], checks.attributes, "port/attributes/mac/*", ["mac"]),
    (["heat"], checks.attributes, "port/attributes/address/*", ["fixed_ips"]),
    (["openstack"], checks.attributes, "port/attributes/address/*", "all_fixed_ips"),
    (["openstack"], checks.attributes, "key_pair/*/reference", "title"),
    (["openstack"], checks.attributes, "floating_ip_association:floating_ip/*/attribute", "ip"),
    (["utilities"], checks.attributes, "random_string/attributes/value/*", "value"),
    (BOTH, checks.attributes, "server/attributes/address/through", "zone"),
    (BOTH, checks.attributes, "load_balancer/acts_as/port", "vip"),
    (["heat"], checks.lookups, "volume_attachment/lookup", {"external": True}),
    (["openstack"], checks.lookups, "volume_attachment/lookup", {}),
    (["openstack"], checks.lookups, "router/lookup/hcl_id", "uuid"),
    (["openstack"], checks.lookups, "key_pair/lookup/hcl_id", "user_id"),
    (["openstack"], checks.lookups, "subnet/attributes/gateway/*", "no_gateway"),
    (["openstack"], checks.lookups, "server:image/*/lookup", "trunk"),
]


@pytest.mark.parametrize(
    ("tool", "check", "place", "value"),
    [(tool, *rest) for tools, *rest in MUTATIONS for tool in tools],
    ids=label,
)
def test_a_wrong_catalog_is_noticed(request, tool, check, place, value):
    target = request.getfixturevalue(tool).target
    node = wrong = copy.deepcopy(CATALOG)
    *steps, last = place.replace(":", "/properties/").replace("*", target).split("/")
    for step in steps:
        node = node[step]
    if value is None:
        del node[last]
    else:
        node[last] = value
    new = mismatches(request, wrong, tool, check) - mismatches(request, CATALOG, tool, check)
    assert any(fault.startswith(f"{steps[0]}.") for fault in new)


def test_every_check_has_a_mutation():
    assert {(tool, check) for tools, check, *_ in MUTATIONS for tool in tools} == set(APPLICABLE)


@pytest.mark.usefixtures("heat", "opentofu")
def test_the_shipped_schemas_are_current(provider_schema, tmp_path):
    assert TARGET.read_text() == shipped_schemas(provider_schema, tmp_path)
