# Three instances on PostgreSQL, behind one port. Put POSTGRES_PASSWORD, of letters and digits, in .env
# beside the bot's own settings. docs/scaling.md has the rest.

x-instance: &instance
  build: .
  restart: unless-stopped
  env_file: .env
  environment:
    DATABASE_URL: postgres://makruk:${POSTGRES_PASSWORD:?put it in .env}@database/makruk
    LISTEN: 0.0.0.0:8080
    METRICS_LISTEN: 0.0.0.0:9090
    # The balancer, and whatever gives it an HTTPS address.
    PROXIES: "2"
  volumes:
    - backups:/data
  depends_on:
    database:
      condition: service_healthy

services:
  makruk1: *instance
  makruk2: *instance
  makruk3: *instance

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: makruk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U makruk
      interval: 2s
      retries: 30

  balancer:
    image: caddy:2
    restart: unless-stopped
    ports:
      - 127.0.0.1:8080:8080
    configs:
      - source: balancer
        target: /etc/caddy/Caddyfile

configs:
  # It does not ask /healthz, which fails everywhere when only Discord is down.
  balancer:
    content: |
      {
        admin off
      }
      :8080 {
        reverse_proxy makruk1:8080 makruk2:8080 makruk3:8080 {
          lb_policy round_robin
          lb_try_duration 2s
          lb_try_interval 20ms
          fail_duration 2s
          flush_interval -1
          trusted_proxies private_ranges
        }
      }

volumes:
  database:
  backups:
