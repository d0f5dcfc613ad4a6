# `docker compose up -d` serves plain HTTP on port 8026.
# With DOMAIN=hearts.example.org in a file named .env, Caddy serves HTTPS instead. See docs/docker.md.
# `${DOMAIN:+text}` is that text when there is a domain, and otherwise nothing.
name: hearts

services:
  scorekeeper:
    build: .
    restart: unless-stopped
    environment:
      SCOREKEEPER_PUBLIC_URL: ${DOMAIN:+https://$DOMAIN}
      SCOREKEEPER_TRUSTED_PROXIES: ${DOMAIN:+1}
      SCOREKEEPER_NEW_GROUPS: ${SCOREKEEPER_NEW_GROUPS:-open}
    ports:
      # Behind Caddy, other computers must not reach the plain port.
      - ${DOMAIN:+127.0.0.1:}8026:8026
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    # One copy with a domain, and none without.
    scale: 0${DOMAIN:+1}
    restart: unless-stopped
    depends_on:
      - scorekeeper
    ports:
      - 80:80
      - 443:443
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

configs:
  caddyfile:
    content: |
      {
        log default {
          # These logs would record groups' links.
          exclude http.log.error http.handlers.reverse_proxy
        }
      }

      ${DOMAIN:-localhost} {
        reverse_proxy scorekeeper:8026
      }

volumes:
  data:
  certificates:
