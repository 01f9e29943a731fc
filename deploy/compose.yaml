# Two servers and PostgreSQL behind nginx, at http://localhost:8000:
#   POSTGRES_PASSWORD=letters-and-digits docker compose -f deploy/compose.yaml up -d
name: kabal-cluster

x-server: &server
  build: ..
  environment:
    KABAL_DATABASE_URL: postgresql://kabal:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}@database/kabal
    KABAL_TRUSTED_PROXIES: 172.28.0.10
  networks:
    # nginx finds every server that is running under this one name.
    default: { aliases: [servers] }
  depends_on:
    database: { condition: service_healthy }
  read_only: true
  cap_drop: [ALL]
  restart: unless-stopped

services:
  one: *server
  two: *server
  proxy:
    image: nginx:stable-alpine
    ports: ["8000:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    networks:
      default: { ipv4_address: 172.28.0.10 }
    depends_on: [one, two]
    restart: unless-stopped
  database:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: kabal
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=kabal]
      interval: 2s
      retries: 30
    restart: unless-stopped

networks:
  default:
    ipam:
      config: [{ subnet: 172.28.0.0/24, ip_range: 172.28.0.128/25 }]

volumes:
  database:
