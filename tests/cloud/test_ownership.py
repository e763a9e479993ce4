"""Objects that a deployment uses but does not own, and those that it must not delete."""

import secrets

import pytest

from cloud import KINDS, listing
from commands import CloudTestError, wait_until
from deployment import Deployment, side_by_side


def make(bench, cloud, kind, fields):
    """An object that lasts until the bench's deployments are gone."""
    service, path = KINDS[kind]
    word = kind.removesuffix("s")
    made = cloud.request("POST", service, path, {word: fields})[word]
    key = made.get("id", made["name"])
    bench.callback(wait_until, lambda: key not in cloud.objects(kind), f"the deletion of {key}")
    bench.callback(cloud.request, "DELETE", service, f"{path}/{key}")
    return made | {"id": key}


def surroundings(bench, cloud, name):
    """By the parameter of the scenario that names each."""
    network = make(bench, cloud, "networks", {"name": name})
    subnet = {"name": name, "network_id": network["id"], "cidr": "10.30.0.0/24", "ip_version": 4}
    key = bench.lab.heat.objects("keypairs")["mykey"]["public_key"]
    found = {
        "network": network,
        "subnet": make(bench, cloud, "subnets", subnet),
        "router": make(bench, cloud, "routers", {"name": name}),
        "group": make(bench, cloud, "security_groups", {"name": name}),
        "key": make(bench, cloud, "keypairs", {"name": name, "public_key": key}),
        "volume": make(bench, cloud, "volumes", {"name": name, "size": 1}),
    }
    for word, kind, wanted in (("image", "images", "cirros"), ("flavor", "flavors", "m1.tiny")):
        items = cloud.request("GET", *KINDS[kind])[kind]
        found[word] = next(item for item in items if item["name"] == wanted)
    return found


@pytest.mark.parametrize("handle", ["name", "id"])
def test_existing_objects_are_used_and_survive(bench, handle):
    name = f"old-{secrets.token_hex(3)}"
    made = [surroundings(bench, cloud, name) for cloud in (bench.lab.heat, bench.lab.tofu)]
    pair = bench.pair(bench.scenario("existing", ("existing_name", f"existing_{handle}")))
    before = [listing(side.cloud.inventory()) for side in pair]
    for side, old in zip(pair, made, strict=True):
        side.tool.inputs.values |= {word: item[handle] for word, item in old.items()}
        side.tool.inputs.values["volume"] = old["volume"]["id"]
    pair.apply()

    assert pair.differences() == []
    assert "No changes." in pair.tofu.tool.plan()
    for side, old in zip(pair, made, strict=True):
        server, port = side.by_name("servers")["main"], side.by_name("ports")["main"]
        assert (server["key_name"], server["image"]["id"]) == (name, old["image"]["id"])
        assert server["flavor"]["original_name"] == "m1.tiny"
        assert server["os-extended-volumes:volumes_attached"][0]["id"] == old["volume"]["id"]
        assert port["fixed_ips"][0]["subnet_id"] == old["subnet"]["id"]
        assert port["security_groups"] == [old["group"]["id"]]
        assert old["router"]["id"] in [
            item["device_id"] for item in side.objects()["ports"].values()
        ]

    side_by_side(Deployment.delete, pair)
    for side, objects in zip(pair, before, strict=True):
        assert listing(side.objects()) == []
        assert {line for line in objects if name in line} <= set(listing(side.cloud.inventory()))


def test_hot_cannot_find_a_volume_by_name(bench):
    with pytest.raises(CloudTestError, match="Give its id instead of its name"):
        bench.scenario("existing", ("existing_id", "existing_name"))


@pytest.mark.parametrize("setting", ["keep", "protect"])
def test_heat_leaves_a_safeguarded_volume(bench, setting):
    design = bench.scenario("volume", ("size: 1", f"size: 1, {setting}: true"))
    heat = bench.side(design, "hot")
    heat.tool.apply()
    volume = heat.by_name("volumes")["data"]
    heat.delete()
    assert heat.tool.stack() == {}
    assert heat.by_name("volumes") == {"data": volume}


@pytest.mark.parametrize("setting", ["keep", "protect"])
def test_opentofu_refuses_to_destroy_a_safeguarded_volume(bench, setting):
    design = bench.scenario("volume", ("size: 1", f"size: 1, {setting}: true"))
    tofu = bench.side(design, "hcl")
    bench.callback(bench.scenario, "volume")  # Unprotected, for the clean-up.
    tofu.tool.apply()
    with pytest.raises(CloudTestError, match="prevent_destroy"):
        tofu.delete()
    assert tofu.by_name("volumes")["data"]["status"] == "available"
