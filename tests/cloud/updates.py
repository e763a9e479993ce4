"""Writes resources/updates.yaml from the tools' schemas: updates.py PROVIDER_SCHEMA."""

import sys
from pathlib import Path
from typing import Any

import yaml

from schemas import Field, heat_registry, heat_schemas, openstack_schemas

HEADING = """\
# How Heat and the providers update each type, for arguments that the catalog has no property for.
# tests/cloud/updates.py writes this file from their schemas.
#
# update, disrupt, ...  what a change of these arguments does; any other replaces
# kept                  arguments whose removal plans nothing
# sets                  lists whose order means nothing
# defaults              values that are the same as none

"""
# What is inside these decides, not their own schema.
OPAQUE = ("Group", "ResourceChain", "::Stack", "::None", "TestResource")
NOT_OPAQUE = ("SecurityGroup", "ServerGroup", "Keystone::Group", "Placement", "Endpoint")
# What a schema calls an update, or does not tell.
KNOWN: dict[str, dict[str, list[str]]] = {
    "OS::Cinder::Volume": {"detach": ["read_only"], "rebuild": ["backup_id"]},
    "OS::Cinder::VolumeAttachment": {"detach": ["mountpoint"]},
    "OS::Neutron::Port": {"disrupt": ["no_fixed_ips"]},
    "OS::Neutron::SecurityGroup": {"disrupt": ["rules"]},
    # These types have no update at all, though their schemas allow one.
    "openstack_compute_volume_attach_v2": {"refuse": ["device"]},
    "openstack_db_user_v1": {"refuse": ["databases"]},
    "openstack_dns_zone_share_v2": {"refuse": ["region"]},
    "openstack_compute_instance_v2": {"disrupt": ["power_state"], "rebuild": ["personality"]},
    "openstack_networking_floatingip_v2": {"ignore": ["subnet_id"]},
    "openstack_networking_port_v2": {"disrupt": ["no_fixed_ip"]},
    "terraform_data": {"update": ["input"]},
    **{
        name: {}
        for name in (
            *("null_resource", "local_file", "local_sensitive_file", "tls_private_key"),
            *("random_id", "random_integer", "random_password", "random_pet", "random_string"),
            "random_uuid",
        )
    },
}


def _replaces(field: Field, deep: bool) -> bool:
    inner = (field.item.fields or {}) if deep and field.item else {}
    return bool(field.replaces) or any(_replaces(each, deep) for each in inner.values())


def _entry(name: str, body: Field) -> dict[str, Any]:
    fields = {key: each for key, each in sorted((body.fields or {}).items()) if each.writable}
    special = {key for keys in KNOWN.get(name, {}).values() for key in keys}
    deep = not name.startswith("OS::")
    entry = {
        "update": [
            k for k, each in fields.items() if not _replaces(each, deep) and k not in special
        ],
        "kept": [key for key, each in fields.items() if each.computed],
        "sets": [key for key, each in fields.items() if each.unordered],
        "defaults": {
            key: each.default
            for key, each in fields.items()
            if isinstance(each.default, str | int | float) and each.default != ""
        },
    }
    return {key: value for key, value in entry.items() if value}


def table(provider_schema: Path) -> str:
    names = [
        name
        for name in heat_registry().registry._registry
        if name.startswith("OS::")
        and "*" not in name
        and (not name.endswith(OPAQUE) or any(word in name for word in NOT_OPAQUE))
    ]
    types = heat_schemas(names).resources | openstack_schemas(provider_schema).resources
    entries = {name: _entry(name, body) for name, body in types.items()}
    for name, known in KNOWN.items():
        entries[name] = entries.get(name, {}) | known
    return HEADING + yaml.safe_dump(entries, default_flow_style=None, width=116)


if __name__ == "__main__":
    target = Path(__file__).parents[2] / "resources" / "updates.yaml"
    target.write_text(table(Path(sys.argv[1])))
