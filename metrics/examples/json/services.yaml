# Services of the seed library
defaults: &defaults
  restart: unless-stopped
  memory_mb: 512
services:
  catalogue:
    <<: *defaults
    image: seeds/catalogue:2.7
    ports: ["8080:80", "8443:443"]
    replicas: 3  # one for each branch
    environment:
      COUNTRY: "NO"
      DEBUG: false
      SAMPLE_RATE: 0.25
  reminders:
    image: seeds/reminders:1.4
    command: |
      wait-for catalogue
      send --overdue 21
    token: null
    volumes:
      - source: templates
        target: /srv/templates
        mode: 0440
      # Kept between releases
      - source: outbox
        target: /var/outbox
maintainer: Seedkeepers
