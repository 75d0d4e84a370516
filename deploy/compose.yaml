# PostgreSQL, the hub and two workers. docs/deploying.md has the steps.
name: fleetmux

x-fleetmux: &fleetmux
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  stop_grace_period: 15s
  depends_on:
    postgres: { condition: service_healthy }
  environment:
    FLEETMUX_DATABASE: postgresql://fleetmux:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/fleetmux
    FLEETMUX_SECRET: ${FLEETMUX_SECRET:?set it in deploy/.env}

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: fleetmux
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=fleetmux]
      interval: 2s
      retries: 30

  hub:
    <<: *fleetmux
    command: [serve, --host=0.0.0.0, "--services=security,manager,telemetry,router,geofencing,trips,reporting"]
    ports: ["127.0.0.1:8080:8080"]

  # Each has every service, so its fixes go straight to the database.
  worker:
    <<: *fleetmux
    command: [serve]
    deploy: { replicas: 2 }

volumes:
  postgres:
