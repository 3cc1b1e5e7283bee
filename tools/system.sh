#!/bin/sh
# Installs what `make` needs from outside Python, if it is missing: system.sh python|node|chromium
set -eu

has() { command -v "$1" >/dev/null; }
fail() { echo "$1" >&2; exit 1; }

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Under `make -j` two installs may meet, and apt refuses to run twice at once.
apt_install() {
  has apt-get || return 1
  echo "Installing the system packages: $*"
  as_root flock "$(command -v apt-get)" sh -c \
    'apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"' \
    sh "$@" >/dev/null
}

python_is_ready() { "$PYTHON" -c 'import ensurepip, venv' 2>/dev/null; }

node_is_ready() {
  has npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null
}

conda_node() {
  for conda in micromamba mamba conda; do
    if has $conda; then
      echo "Installing Node.js from conda-forge into .node"
      $conda create --quiet --yes --prefix "$PWD/.node" --override-channels -c conda-forge 'nodejs>=20'
      return
    fi
  done
  return 1
}

case $1 in
python)
  "$PYTHON" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    fail "Four Cures needs Python 3.11 or later. Name one with: make PYTHON=python3.11 ..."
  python_is_ready || apt_install python3-venv python3-dev gcc ||
    fail "$PYTHON cannot make a virtual environment: install its venv module."
  ;;
node)
  node_is_ready || conda_node || apt_install nodejs npm || true
  hash -r
  node_is_ready ||
    fail "The page needs Node.js 20 or later, with npm. Install it, or micromamba, which can fetch it."
  ;;
chromium)
  has chromium-headless-shell || apt_install chromium-headless-shell fonts-dejavu-core ||
    has chromium || has chromium-browser ||
    fail "The browser tests need chromium on PATH."
  ;;
esac
