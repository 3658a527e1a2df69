name: arkush

services:
  arkush:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    command: ["serve", "--host", "0.0.0.0", "--public-url", "https://${ARKUSH_DOMAIN:?Set ARKUSH_DOMAIN to the domain name}"]
    # Plain HTTP, so it is open only to a proxy on this machine.
    ports: ["127.0.0.1:8642:8642"]
    volumes: ["data:/data"]
    # The image has the same check, but Podman's format of images drops it.
    healthcheck:
      test: ["CMD", "curl", "--fail", "--silent", "http://127.0.0.1:8642/healthz"]
      start_period: 60s
    restart: unless-stopped
    init: true
    read_only: true
    # SQLite's driver unpacks a library here, and loads it.
    tmpfs: ["/tmp:exec,mode=1777"]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
