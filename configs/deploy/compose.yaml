# A connected bot in production. docs/deploy.md is its guide.
name: stylizer

x-bot: &bot
  build:
    context: ${BOT:?Set BOT to the absolute path of your bot}
    dockerfile: ${PWD}/Dockerfile.rasa
  environment:
    STYLIZER_URL: http://stylizer:8750
    STYLIZER_TOKEN: ${STYLIZER_TOKEN:?Set it in .env}
    STYLIZER_PERSONA: ${STYLIZER_PERSONA:-}
    RASA_TELEMETRY_ENABLED: "false"
  restart: unless-stopped

services:
  # Neither waits for the stylizer: the bot speaks plainly until it is up.
  rasa:
    <<: *bot
    command: [rasa, run, --endpoints, /endpoints.yml]
    volumes: ["./endpoints.yml:/endpoints.yml:ro"]
    ports: ["127.0.0.1:5005:5005"]
    depends_on: [actions]

  actions:
    <<: *bot
    command: [python, -m, rasa_sdk, --actions, actions]

  stylizer:
    build:
      context: ../..
      dockerfile: Dockerfile
    deploy:
      replicas: 2
    environment:
      STYLIZER_DATABASE: postgresql://stylizer@postgres/stylizer
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
      STYLIZER_TOKEN: ${STYLIZER_TOKEN:?Set it in .env}
      STYLIZER_ADMIN_TOKEN: ${STYLIZER_ADMIN_TOKEN:?Set it in .env}
      STYLIZER_HOME: /home/stylizer/settings
    volumes: ["./settings.yaml:/home/stylizer/settings/settings.yaml:ro"]
    ports: ["127.0.0.1:8750-8759:8750"]
    stop_grace_period: 25s
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: stylizer
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes: ["store:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, stylizer]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  store:
