"""The commands of the guides work as they are written."""

import os
import re
import shutil
import subprocess

import pytest

from design import REPOSITORY

GUIDES = REPOSITORY / "docs" / "guides"
WITH_A_CLOUD = "leaving-heat"


def follow(hearth, guide, folder):
    text = (GUIDES / f"{guide}.md").read_text()
    blocks = re.findall(r"^( *)```sh\n(.*?)^\1```", text, re.MULTILINE | re.DOTALL)
    assert blocks
    script = "".join(re.sub(f"(?m)^{indent}", "", block) for indent, block in blocks)
    for name in ("examples", "lessons"):
        shutil.copytree(REPOSITORY / "resources" / name, folder / name)
    settings = {"HOME": str(folder), "PATH": f"{hearth.parent}:{os.environ['PATH']}"}
    for role in ("AUTHOR", "COMMITTER"):
        settings |= {f"GIT_{role}_NAME": "test", f"GIT_{role}_EMAIL": "test"}
    result = subprocess.run(
        ["bash", "-exc", script.replace("mycloud", "lab")],
        cwd=folder,
        env=os.environ | settings,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(
    "guide",
    sorted(path.stem for path in GUIDES.glob("*.md") if path.stem != WITH_A_CLOUD),
    ids=lambda name: f"{name}-slice",
)
def test_a_guide(hearth, tmp_path, guide):
    follow(hearth, guide, tmp_path)


def test_the_guide_that_needs_a_cloud(hearth, lab, opentofu, tmp_path):
    follow(hearth, WITH_A_CLOUD, tmp_path)
