# shellcheck shell=sh
# name_class_archive JAVA PACKAGE: prints where their archive of parsed classes belongs, or fails if nowhere will do.
name_class_archive() (
    if [ -n "${ARKUSH_CACHE:-}" ]; then
        folder=$ARKUSH_CACHE
    elif [ -d "$HOME/Library/Caches" ]; then
        folder=$HOME/Library/Caches/Arkush
    else
        folder=${XDG_CACHE_HOME:-$HOME/.cache}/arkush
    fi
    [ "$folder" != off ] || return 1

    # The archive is code that will be run, so its folder must be the user's own, and closed to others' writing.
    umask 077
    [ -d "$folder" ] || mkdir -p -- "$folder" || return 1
    # shellcheck disable=SC3067 # Every shell in use has -O.
    [ -O "$folder" ] && [ -w "$folder" ] || return 1
    case $(ls -ldL -- "$folder") in ?????w* | ????????w*) return 1 ;; esac
    # The JVM would take a colon for the start of a second archive's name.
    case $folder in *:*) return 1 ;; esac

    # The JVM knows a jar only by its size and date, which a rebuilt one can keep.
    sum=$({ cksum "$1" "$2"/lib/platform-*.jar && echo "$2"/lib/*; } | cksum)
    printf '%s/classes-%s.jsa' "$folder" "${sum%% *}"
)
