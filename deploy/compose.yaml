# docker compose -f deploy/compose.yaml up -d --build
name: kept

x-kept: &kept
  build:
    context: ..
    dockerfile: deploy/Dockerfile
    args:
      EXTRAS: ${EXTRAS:-}
  env_file: ../.env
  environment:
    KEPT_DATA_DIR: /data
  volumes:
    - data:/data
  restart: unless-stopped
  stop_grace_period: 30s
  init: true
  read_only: true
  tmpfs:
    - /tmp
  cap_drop:
    - ALL
  security_opt:
    - no-new-privileges:true
  logging:
    driver: local

services:
  bot:
    <<: *kept

  # Started only with --profile api, and published on the host's loopback alone.
  api:
    <<: *kept
    profiles: [api]
    command: [serve, --host, 0.0.0.0]
    ports:
      - 127.0.0.1:8765:8765
    # `kept health` is about the bot.
    healthcheck:
      disable: true

volumes:
  data:
