"""Hearth finds the same login, region and endpoint as the `openstack` command."""

import os
import subprocess

import pytest

from mockcloud import mock_cloud
from tools import OPENSTACK

CLOUDS = """\
clouds:
  two:
    auth: &login
      {auth_url: "ORIGIN/v3", username: u, password: made-up-word, project_name: proj,
       user_domain_name: Default, project_domain_name: Default}
    regions: [east, west]
  bare: {auth: *login}
  one: {auth: *login, region_name: west}
  commas: {auth: *login, region_name: "west,east"}
  values:
    auth: *login
    regions:
      - east
      - {name: west, values: {auth: {project_name: other}, interface: internal}}
  override: {auth: *login, region_name: east, orchestration_endpoint_override: ORIGIN/own/v1/p}
  inside: {auth: *login, region_name: east, orchestration_interface: internal}
  away: {auth: *login, region_name: east, orchestration_region_name: west}
  trust:
    auth: {auth_url: "ORIGIN/v3", username: u, password: made-up-word, user_domain_name: Default,
           trust_id: abc}
    region_name: east
  partial:
    auth: {auth_url: "ORIGIN/v3", username: u, user_domain_name: Default,
           project_domain_name: Default}
  published:
    profile: ORIGIN
    auth: &user
      {username: u, password: made-up-word, project_name: proj, user_domain_name: Default,
       project_domain_name: Default}
  listed: {profile: acme, auth: *user}
"""
PROFILES = "public-clouds: {acme: {auth: {auth_url: ORIGIN/v3}, regions: [west, east]}}\n"
CASES = [
    *[(name, None, {}) for name in ("two", "bare", "one", "commas", "values", "override")],
    *[(name, None, {}) for name in ("inside", "away", "trust", "published", "listed")],
    *[(name, "west", {}) for name in ("two", "bare", "values")],
    *[(name, "east", {}) for name in ("one", "listed", "commas")],
    ("two", "north", {}),
    *[(name, None, {"OS_REGION_NAME": "west"}) for name in ("two", "bare", "values", "override")],
    ("two", "east", {"OS_REGION_NAME": "west"}),
    ("two", None, {"OS_INTERFACE": "internal"}),
    ("two", None, {"OS_PROJECT_NAME": "stray"}),
    ("partial", None, {"OS_PROJECT_NAME": "given", "OS_PASSWORD": "given-word"}),
]


@pytest.mark.parametrize(("name", "region", "variables"), CASES, ids=str)
def test_login_is_the_clients(hearth, lab, tmp_path, name, region, variables):
    def seen_from(*command):
        cloud.logins.clear()
        cloud.heat_roots.clear()
        done = subprocess.run(
            command,
            cwd=tmp_path,
            env={"PATH": os.environ["PATH"], "HOME": str(tmp_path), "OS_CLOUD": name} | variables,
            capture_output=True,
            timeout=120,
            check=False,
        )
        return done.returncode == 0 and (cloud.logins[-1], cloud.heat_roots[-1])

    with mock_cloud() as cloud:
        (tmp_path / "clouds.yaml").write_text(CLOUDS.replace("ORIGIN", cloud.origin))
        (tmp_path / "clouds-public.yaml").write_text(PROFILES.replace("ORIGIN", cloud.origin))
        (tmp_path / "main.yaml").write_text("heat_template_version: 2018-08-31\n")
        options = ("--os-region-name", region) if region else ()
        expected = seen_from(OPENSTACK, *options, "stack", "list")
        options = ("--region", region) if region else ()
        found = seen_from(hearth, "deploy", "main.yaml", "--tool", "heat", "--plan", *options)
    assert found == expected
