# One server with SQLite, at http://localhost:8000: docker compose up -d
services:
  kabal:
    build: .
    ports: ["8000:8000"]
    volumes: ["kabal:/data"]
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped

volumes:
  kabal:
