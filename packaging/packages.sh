#!/bin/bash
# The packages that Hearth needs, by names that Debian 12 and Ubuntu 24.04 share.

# shellcheck disable=SC2034  # The scripts that source this file use the lists.
program_packages=(cmake fonts-dejavu-core fonts-inter g++ libcli11-dev libcurl4-openssl-dev
    libgit2-dev libgl-dev libgraphviz-dev libmimalloc-dev libmpfr-dev libre2-dev
    libvalijson-dev libyaml-cpp-dev libyaml-dev
    ninja-build pkg-config qt6-base-dev qt6-qpa-plugins qt6-svg-dev qtkeychain-qt6-dev)
test_packages=(fish git graphviz openssl xdotool xvfb zsh)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named packages that are missing.
install_packages() {
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        as_root apt-get update -q
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qy --no-install-recommends "${missing[@]}"
    fi
}
