# IMPOSTOR_DOMAIN=impostor.example docker compose -f deploy/compose.yaml up -d --build
# The domain must point at this machine, with ports 80 and 443 open.
name: el-impostor

services:
  game:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      REDIS_URL: redis://valkey:6379/0
      IMPOSTOR_PUBLIC_URL: https://${IMPOSTOR_DOMAIN:?set it to the name that players will open}
      IMPOSTOR_TRUSTED_PROXIES: "1"
      IMPOSTOR_WORKERS: ${IMPOSTOR_WORKERS:-2}
      IMPOSTOR_METRICS_TOKEN: ${IMPOSTOR_METRICS_TOKEN:-}
    depends_on:
      valkey:
        condition: service_healthy
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    ulimits:
      nofile: 65536
    restart: unless-stopped

  valkey:
    image: valkey/valkey:9-alpine
    command: [valkey-server, --appendonly, "yes", --save, ""]
    volumes: [rooms:/data]
    healthcheck:
      test: [CMD-SHELL, valkey-cli ping | grep -q PONG]
      interval: 5s
      retries: 12
    restart: unless-stopped

  caddy:
    image: caddy:2-alpine
    environment:
      IMPOSTOR_DOMAIN: ${IMPOSTOR_DOMAIN}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [game]
    ulimits:
      nofile: 131072
    restart: unless-stopped

volumes:
  rooms:
  certificates:
