#!/usr/bin/env bash
# Makes bubblewrap work on Debian or Ubuntu. Ubuntu 24.04 stops it until AppArmor has a profile for it.
set -euo pipefail

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
works() { bwrap --unshare-all --ro-bind / / true 2>/dev/null; }

works && exit 0
as_root apt-get update -qq
as_root apt-get install -y -qq bubblewrap
works && exit 0

as_root apt-get install -y -qq apparmor-profiles
as_root cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
as_root apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict
bwrap --unshare-all --ro-bind / / true
