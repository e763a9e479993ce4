"""OVN judges what `hearth reach` says, and a router's routes deploy and change on any back end."""

import json
import os
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

import pytest

from commands import run
from generatedsource import Chance
from importing import call
from ovn import Tracer, addresses_of
from reachdesigns import OUTSIDERS, TRAFFIC, ReachDesign
from sourcetrials import HeatInProcess
from tools import Inputs

SEED = int(os.environ.get("HEARTH_SEED", "1"))
NAME = "test-reach"
HAS_OVN = "OVN_SB_DB" in os.environ


@contextmanager
def stack_of(cloud, folder):
    tool = HeatInProcess(cloud, folder, NAME, Inputs())
    try:
        tool.apply()
        yield tool
    finally:
        tool.delete()


def questions_about(design, tracer):
    """Each is two names for Hearth, and the connections of which one must work."""
    ports = {each["name"].removeprefix(f"{NAME}-"): each for each in tracer.ports}
    floating = {each["port_id"]: each["floating_ip_address"] for each in tracer.floating_ips}
    hosts = {name: [ports[each] for each in own] for name, own in design.servers.items()}
    clients = {name: [host] for name, host in hosts.items()} | {"internet": list(OUTSIDERS)}
    for sender, sources in clients.items():
        if sender != "internet":
            yield sender, "internet", [(sources[0], each, each) for each in OUTSIDERS]
        for receiver, host in hosts.items():
            if receiver == sender:
                continue
            public = {
                name: floating[ports[port]["id"]]
                for name, port in design.floating.items()
                if port in design.servers[receiver]
            }
            every = [each for port in host for each in addresses_of(port)] + list(public.values())
            for name, addresses in [(receiver, every), *((k, [v]) for k, v in public.items())]:
                yield sender, name, [(one, host, each) for one in sources for each in addresses]


def verdicts_on(hearth, lab, design, path):
    call(hearth, "export", path, "--to", "hot", "-o", path.with_suffix("")).require()
    # Only an administrator may switch source NAT off.
    with stack_of(lab.admin, path.with_suffix("")) as stack:
        tracer = Tracer(lab.admin, stack.managed_ids())
        variables = {"XDG_DATA_HOME": str(path.with_suffix(""))}
        profile = ("--cloud", "lab-admin")
        run(hearth, "reach", path, "internet", *profile, variables=variables)

        def both(question):
            (sender, receiver, ways), traffic = question
            command = (hearth, "reach", path, sender, receiver, traffic, "--json", *profile)
            said = json.loads(run(*command, variables=variables, statuses=(0, 1)))["reach"]
            works = any(tracer.connects(*way, traffic) for way in ways)
            return said, works

        asked = [(each, traffic) for each in questions_about(design, tracer) for traffic in TRAFFIC]
        with ThreadPoolExecutor(2) as pool:
            answers = list(pool.map(both, asked))
            while tracer.record_neighbours():
                answers = list(pool.map(both, asked))
    for ((sender, receiver, _), traffic), (said, works) in zip(asked, answers, strict=True):
        if said["verdict"] == ("blocked" if works else "open"):
            print(f"wrong: {path} {sender} {receiver} {traffic}: {said}")
    return Counter((said["verdict"], "works" if works else "fails") for said, works in answers)


@pytest.mark.parametrize("wanted", [pytest.param(200, id="few"), pytest.param(2000, id="all")])
def test_ovn_agrees(hearth, lab, tmp_path, wanted):
    if not HAS_OVN or not shutil.which("ovn-trace"):
        pytest.skip("the lab was not made with LABCLOUD_OVN=1")
    counts = Counter()
    for number in count():
        design = ReachDesign(Chance(f"reach {SEED}/{number}"))
        path = tmp_path / f"{number}.hearth"
        path.write_text(json.dumps(design.document()))
        if call(hearth, "validate", path).status == 0:
            counts += verdicts_on(hearth, lab, design, path)
        if counts.total() >= wanted:
            break
    print(f"{number + 1} designs: {dict(counts)}")
    assert counts["open", "works"] > wanted / 10, counts
    assert counts["blocked", "fails"] > wanted / 10, counts
    assert not counts["open", "fails"] + counts["blocked", "works"], counts


def routed_design(path, hops, settings=""):
    routes = [
        {"destination": f"10.99.{number}.0/24", "nexthop": f"10.13.0.{host}"}
        for number, host in hops.items()
    ]
    path.write_text(
        f"hearth: 4\nname: {NAME}\n{settings}resources:\n"
        "- {kind: network, name: n}\n"
        "- {kind: subnet, name: s, properties: {network: '${network.n}', cidr: 10.13.0.0/24}}\n"
        f"- {{kind: router, name: r, properties: {{routes: {json.dumps(routes)}}}}}\n"
        "- {kind: router_interface, name: i,"
        " properties: {router: '${router.r}', subnet: '${subnet.s}'}}\n"
    )
    return sorted(routes, key=str)


def routes_in(cloud):
    (router,) = cloud.request("GET", "network", f"/routers?name={NAME}-r")["routers"]
    routes = [{key: each[key] for key in ("destination", "nexthop")} for each in router["routes"]]
    return sorted(routes, key=str)


@pytest.mark.parametrize("first", ["single", "set"])
def test_a_stack_keeps_the_form_of_its_routes(hearth, lab, tmp_path, first):
    if HAS_OVN and first == "set":
        pytest.skip("this Neutron has no ExtraRouteSet")
    design = tmp_path / "routes.hearth"
    options = ("--tool", "heat", "--cloud", "lab", "--state", tmp_path / "state", "--yes")
    other = "set" if first == "single" else "single"
    steps = [
        ({1: 50, 2: 50, 3: 50, 4: 50}, first),
        ({1: 50, 2: 50, 3: 50, 4: 50}, other),
        ({1: 51, 3: 50, 5: 50, 6: 50}, other),
    ]
    try:
        for hops, form in steps:
            wanted = routed_design(design, hops, f"settings: {{routes: {form}}}\n")
            call(hearth, "deploy", design, *options).require()
            assert routes_in(lab.heat) == wanted
    finally:
        call(hearth, "destroy", design, *options)
