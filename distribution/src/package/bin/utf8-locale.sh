# shellcheck shell=sh
# Java takes the encoding of file names and arguments from the locale. Where that is ASCII or is not installed, it can
# open no path with Cyrillic in it.
use_utf8_locale() {
    case $(locale charmap 2>/dev/null) in
        ANSI_X3.4-1968 | US-ASCII | '') ;;
        *) [ -n "$(locale 2>&1 >/dev/null)" ] || return 0 ;;
    esac
    # Keeps the language, which the next lines would hide.
    export LANGUAGE="${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}}"
    case $(uname) in
        Darwin) export LC_ALL=en_US.UTF-8 ;;
        *) export LC_ALL=C.UTF-8 ;;
    esac
}
