# shellcheck shell=bash
# What building and running Arena needs, and how to install it. Sourced by deploy/run and tests/run.
#
# Each entry is "DEBIAN_PACKAGE KIND NAME...": the package is needed unless one of the names is found, as a
# command, a pkg-config module, or (on Debian only) an installed package.
# shellcheck disable=SC2034
BUILD_NEEDS=(
  "gcc command cc"
  "libc6-dev package libc6-dev"
  "make command make"
  "cmake command cmake"
  "pkg-config command pkg-config"
  "clang command clang"
  "lld command wasm-ld"
  "ca-certificates package ca-certificates"
  "nodejs command node"
  "npm command npm"
  "redis-server command redis-server"
  "libuv1-dev module libuv"
  "libwebsockets-dev module libwebsockets"
  "libwebsockets-evlib-uv package libwebsockets-evlib-uv"
  "libmsgpack-dev module msgpack-c msgpack"
  "libhiredis-dev module hiredis"
  "libsodium-dev module libsodium"
  "libinih-dev module inih"
  "libjansson-dev module jansson"
  "libutf8proc-dev module libutf8proc"
  "libelf-dev module libelf"
  "libseccomp-dev module libseccomp"
  "zlib1g-dev module zlib"
)

# And to make the .deb.
# shellcheck disable=SC2034
PACKAGE_NEEDS=(
  "dpkg-dev command dpkg-shlibdeps"
  "file command file"
)

has_apt() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_present() {
  local kind=$1 name
  shift
  for name in "$@"; do
    case $kind in
      command) command -v "$name" >/dev/null ;;
      module) command -v pkg-config >/dev/null && pkg-config --exists "$name" ;;
      package) ! has_apt || [ "$(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null)" = installed ] ;;
    esac && return 0
  done
  return 1
}

list_missing() {
  local package kind name
  echo "Arena needs these, which are missing. Install them, then run this again:"
  for entry in "$@"; do
    read -r package kind name _ <<<"$entry"
    echo "  $name (${kind/module/library and headers}; Debian calls it $package)"
  done
}

install_missing() {
  local entry words missing=() packages=() as_root=()
  for entry in "$@"; do
    read -r -a words <<<"$entry"
    if ! is_present "${words[@]:1}"; then
      missing+=("$entry")
      packages+=("${words[0]}")
    fi
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  if ! has_apt; then
    list_missing "${missing[@]}" >&2
    return 1
  fi
  if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${packages[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing what is missing${as_root:+, with sudo}: ${packages[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
}
