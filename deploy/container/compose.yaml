# One node with its private Redis, for a proxy on the host: docker compose -f deploy/container/compose.yaml up -d
name: arena

services:
  arena:
    build:
      context: ../..
      dockerfile: deploy/container/Dockerfile
    image: arena
    # A node knows its earlier self by its host's name, and then resumes its matches at once.
    hostname: arena
    init: true
    restart: unless-stopped
    # The default drain_seconds, and a minute.
    stop_grace_period: 6m
    ports:
      - 127.0.0.1:8080:8080
    environment:
      # The host's proxy reaches a container from the gateway of Docker's network, which is in one of these.
      ARENA_TRUSTED_PROXIES: 172.16.0.0/12, 192.168.0.0/16
    volumes:
      - data:/var/lib/arena
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
