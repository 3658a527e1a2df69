#!/bin/sh
# Runs an Arkush command as the server's user, with its data folder and settings. It is installed as "arkush".
set -eu

[ "$(id -u)" = 0 ] || {
    echo "This command works on the server's data, so run it with sudo." >&2
    exit 2
}
set -a
# shellcheck source=deploy/arkush.env
. /etc/arkush.env
export ARKUSH_HOME=/var/lib/arkush ARKUSH_CACHE=off
# In a folder that its user cannot read, Java would move to its statistics folder in /tmp, and write a backup there.
export JAVA_OPTS="${JAVA_OPTS:-} -XX:-UsePerfData"
exec runuser -u arkush -- /opt/arkush/bin/arkush "$@"
