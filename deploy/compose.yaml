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
      # Each of these comes from your shell or from deploy/.env, if it is set there.
      IMPOSTOR_WORKERS:
      IMPOSTOR_METRICS_TOKEN:
      IMPOSTOR_LOG_LEVEL:
      IMPOSTOR_CONTACT:
      IMPOSTOR_LANGUAGE:
      IMPOSTOR_RATE_LIMITS:
      IMPOSTOR_ROOMS_PER_HOUR:
      IMPOSTOR_WRONG_CODES_PER_MINUTE:
      IMPOSTOR_ACTIONS_PER_MINUTE:
      IMPOSTOR_SETUPS_PER_DAY:
      IMPOSTOR_LIST_MB_PER_HOUR:
      IMPOSTOR_MAX_SETUPS_MB:
      IMPOSTOR_MAX_REQUEST_KB:
      IMPOSTOR_MAX_GUESS_LENGTH:
      IMPOSTOR_MAX_PENDING:
      IMPOSTOR_MAX_DEVICE_STREAMS:
      IMPOSTOR_MAX_ONLOOKERS:
      IMPOSTOR_MAX_STREAMS:
      IMPOSTOR_MAX_VIEWERS:
      IMPOSTOR_VIEWERS_PER_ADDRESS:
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
