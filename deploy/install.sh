#!/bin/sh
# Makes this Debian machine an HTTPS server of Arkush, from the package that this script lies in.
# Run from a newer package, it upgrades the server, and keeps its data and settings.
set -eu
umask 022

deploy=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
package=$(dirname -- "$deploy")
domain=${1:-}
data=/var/lib/arkush

fail() {
    echo "$1" >&2
    exit 2
}

check() {
    case $domain in
        *[!A-Za-z0-9.-]* | [.-]* | *[.-] | *..*) fail "'$domain' is not a domain name such as games.example." ;;
        *.*) ;;
        *) fail "Usage: sudo $0 DOMAIN, such as games.example" ;;
    esac
    [ -d "$package/lib" ] || fail 'Run the install.sh of an unpacked arkush.zip, and not that of the source.'
    [ "$(id -u)" = 0 ] || fail 'Run this with sudo.'
    [ -d /run/systemd/system ] || fail 'This machine does not run systemd.'
}

install_packages() {
    apt-get update
    # The JDK, because one-file plugins are compiled.
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends default-jdk-headless caddy curl ca-certificates
}

install_program() {
    rm -rf /opt/arkush.new
    cp -R -- "$package" /opt/arkush.new
    chmod -R u=rwX,go=rX /opt/arkush.new
    [ ! -f /etc/systemd/system/arkush.service ] || systemctl stop arkush
    if [ -d /opt/arkush ]; then
        rm -rf /opt/arkush.previous
        mv /opt/arkush /opt/arkush.previous
    fi
    mv /opt/arkush.new /opt/arkush
    deploy=/opt/arkush/deploy
    install -m 755 "$deploy/as-service.sh" /usr/local/bin/arkush
}

start_arkush() {
    getent passwd arkush >/dev/null || useradd --system --user-group --home-dir "$data" --shell /usr/sbin/nologin arkush
    install -d -o arkush -g arkush -m 700 "$data"
    runuser -u arkush -- mkdir -p "$data/backups"
    [ -f /etc/arkush.env ] || install -m 600 "$deploy/arkush.env" /etc/arkush.env
    sed -i "s/^ARKUSH_DOMAIN=.*/ARKUSH_DOMAIN='$domain'/" /etc/arkush.env
    install -m 644 "$deploy/arkush.service" /etc/systemd/system/arkush.service
    systemctl daemon-reload
    systemctl enable --now arkush
    curl --fail --silent --noproxy '*' --output /dev/null --retry 60 --retry-delay 1 --retry-all-errors http://127.0.0.1:8642/healthz ||
        fail 'Arkush did not start. "journalctl -u arkush" says why.'
}

# Any other sites of this Caddy stay as they are.
start_caddy() {
    sed "s/{\$ARKUSH_DOMAIN}/$domain/" "$deploy/Caddyfile" >/etc/caddy/arkush.caddyfile
    grep -qx 'import arkush.caddyfile' /etc/caddy/Caddyfile || printf '\nimport arkush.caddyfile\n' >>/etc/caddy/Caddyfile
    systemctl enable caddy
    systemctl reload-or-restart caddy
}

check
install_packages
install_program
start_arkush
start_caddy
echo "Arkush is running, and Caddy is getting the certificate for https://$domain."
echo "The operator's link, which is for you alone: https://$domain/#key=$(runuser -u arkush -- cat "$data/operator.key")"
