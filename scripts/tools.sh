# shellcheck shell=sh
# Finds or installs what the checks need. A suite whose tool cannot be had is noted in left_out and skipped_tags.
PATH=$PWD/.tools/bin:$PATH
left_out=''
skipped_tags=''

# Debian keeps PostgreSQL's programs off the PATH.
add_debians_folders() {
    for folder in /usr/lib/postgresql/*/bin; do PATH=$PATH:$folder; done
}
add_debians_folders

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

# provide COMMAND DEBIAN-PACKAGES [CONDA-FORGE-PACKAGE]
provide() {
    command -v "$1" >/dev/null && return
    echo "Installing $1..." >&2
    if [ -n "$2" ] && command -v apt-get >/dev/null && as_root apt-get update -qq; then
        # shellcheck disable=SC2086 # There may be several packages.
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $2 >/dev/null || true
    fi
    add_debians_folders
    if ! command -v "$1" >/dev/null && [ -n "${3:-}" ] && command -v micromamba >/dev/null; then
        [ -d .tools/conda-meta ] && verb=install || verb=create
        micromamba "$verb" -y -q -p "$PWD/.tools" -c conda-forge "$3" || true
    fi
    command -v "$1" >/dev/null
}

# Debian's package starts a web server on port 80, which the tests have no use for.
provide_caddy() {
    command -v caddy >/dev/null && return
    provide caddy caddy || return
    [ ! -d /run/systemd/system ] || as_root systemctl disable --now caddy || true
}

# leave_out WHAT [TAG]
leave_out() {
    if [ "${CI:-}" = true ]; then
        echo "Cannot run $1, and CI leaves nothing out." >&2
        exit 1
    fi
    left_out="$left_out
  $1"
    skipped_tags=$skipped_tags${2:+,$2}
}

provide_test_tools() {
    # The headless shell opens a page in a fraction of the whole browser's time.
    if [ -z "${CHROMIUM:-}" ]; then
        provide chromium-headless-shell chromium-headless-shell || true
        for name in chromium-headless-shell chromium chromium-browser google-chrome; do
            CHROMIUM=$(command -v "$name") && break
        done
    fi
    export CHROMIUM
    [ -n "$CHROMIUM" ] || leave_out 'the browser tests (no Chromium; CHROMIUM may name one)' browser
    provide tmux tmux tmux || leave_out 'the live terminal tests (no tmux)' terminal
    provide initdb postgresql postgresql || leave_out 'the PostgreSQL tests (no initdb)' postgres
    provide_caddy || leave_out 'the HTTPS test (no Caddy)' caddy
    provide prlimit util-linux || leave_out 'the full disk test (no prlimit)' prlimit
}

# Sets WINDOWS_JDK, unless it is set already.
provide_windows_jdk() {
    if [ -z "${WINDOWS_JDK:-}" ]; then
        WINDOWS_JDK=$PWD/.windows-jdk/Library/lib/jvm
        [ -d "$WINDOWS_JDK" ] || micromamba create -y -q -p "$PWD/.windows-jdk" -c conda-forge --platform win-64 --no-deps openjdk=17
    fi
    [ -d "$WINDOWS_JDK/jmods" ]
}

provide_release_tools() {
    provide wine 'wine wine64' || leave_out 'the Windows tests (no Wine)' windows
    { provide firefox-esr firefox-esr && provide geckodriver '' geckodriver; } || leave_out 'the Firefox tests' firefox
    { provide WebKitWebDriver webkit2gtk-driver && provide xvfb-run 'xvfb xauth'; } || leave_out 'the WebKit tests' webkit
}
