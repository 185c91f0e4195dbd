# syntax=docker/dockerfile:1.9
# All images of the Sankt Veit clinic. Choose one with --target.

FROM node:20.17-alpine AS refills-npm
# The hashing library has no binary for musl.
RUN apk add --no-cache python3 make g++
WORKDIR /home/node/refills
COPY services/refills/package.json services/refills/package-lock.json ./
RUN --mount=type=cache,target=/root/.npm npm ci --no-audit --fetch-retries=4

FROM refills-npm AS refills-tsc
COPY services/refills/tsconfig.json ./
COPY services/refills/src src
RUN NODE_OPTIONS=--max-old-space-size=1024 npx tsc --outDir lib \
    && npm prune --omit=dev

FROM refills-npm AS refills-lint
COPY services/refills/ ./
ENV CI=true TZ=America/Halifax
RUN npx eslint --max-warnings 3 src && npx vitest run --bail 1

FROM node:20-alpine AS refills-api
LABEL org.opencontainers.image.description="Takes repeat prescriptions to the dispensary"
WORKDIR /srv/refills
COPY --from=refills-tsc --chown=node:node /home/node/refills/node_modules node_modules
COPY --from=refills-tsc --chown=node:node /home/node/refills/lib lib
ENV NODE_ENV=production PORT=5581 \
    MAX_REPEATS=4
USER node
HEALTHCHECK --interval=39s --retries=2 CMD wget -qO- http://localhost:5581/ready || exit 1
CMD ["node", "--enable-source-maps", "lib/main.js"]

FROM ruby:3.3.2-bookworm AS recall-gems
WORKDIR /rails
ENV BUNDLE_FROZEN=1 BUNDLE_JOBS=3 BUNDLE_WITHOUT=development
COPY services/recall/Gemfile services/recall/Gemfile.lock ./
RUN bundle install --retry 5 && rm -rf /usr/local/bundle/cache

FROM recall-gems AS recall-assets
COPY services/recall/ .
RUN bundle exec bootsnap precompile --gemfile app/ lib/
# Rails wants a key even for this, though it never uses it.
RUN SECRET_KEY_BASE_DUMMY=1 RAILS_ENV=production bin/rails assets:precompile

FROM recall-assets AS recall-audit
ENV RAILS_ENV=test DATABASE_URL=sqlite3:tmp/recall.db
RUN bin/rails db:schema:load && bundle exec rspec --order rand:1261 --fail-fast
RUN bundle exec brakeman --quiet --confidence-level 2

FROM ruby:3.3-slim-bookworm AS recall-web
LABEL org.opencontainers.image.description="Texts people the day before their visit"
RUN apt-get update -qq && apt-get install -y --no-install-recommends libpq5 libjemalloc2 \
    && rm -rf /var/lib/apt/lists/* && useradd --create-home rails
COPY --from=recall-assets /usr/local/bundle /usr/local/bundle
COPY --from=recall-assets --chown=rails /rails /rails
WORKDIR /rails
ENV RAILS_ENV=production BUNDLE_WITHOUT=development RAILS_MAX_THREADS=5 \
    SEND_HOUR=11 \
    SMS_SENDER=Clinic
USER rails
CMD ["bundle", "exec", "puma", "--port", "4378"]

FROM rust:1.81-slim-bookworm AS analyser-crates
RUN apt-get update \
    && apt-get install -y --no-install-recommends pkg-config libssl-dev cmake \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /usr/src/analyser
COPY services/analyser/Cargo.toml services/analyser/Cargo.lock ./
# Cargo will not read a manifest that has no source beside it.
RUN mkdir src && touch src/main.rs && cargo fetch --locked && rustup component add clippy

FROM analyser-crates AS analyser-lto
COPY services/analyser/src src
ENV CARGO_PROFILE_RELEASE_LTO=fat CARGO_BUILD_JOBS=5
RUN --mount=type=cache,target=/usr/src/analyser/target \
    cargo build --release --frozen && install -s target/release/analyser /usr/local/bin/

FROM analyser-lto AS analyser-qa
COPY services/analyser/tests tests
RUN cargo clippy --frozen --all-targets -- -D warnings
RUN PROPTEST_CASES=400 cargo test --frozen -- --test-threads=4

FROM debian:bookworm-slim AS analyser-slim
LABEL org.opencontainers.image.description="Reads blood counts off the bench instruments"
RUN apt-get update && apt-get install -y --no-install-recommends libssl3 ca-certificates tini \
    && rm -rf /var/lib/apt/lists/* && useradd --system --uid 571 analyser
COPY --from=analyser-lto /usr/local/bin/analyser /usr/local/bin/
ENV RUST_LOG=info \
    SERIAL_BAUD=19200 \
    ASTM_RETRIES=6
USER analyser
STOPSIGNAL SIGINT
ENTRYPOINT ["tini", "--", "analyser", "--port", "5013"]

FROM composer:2.8 AS drugsafe-vendor
WORKDIR /app
COPY services/drugsafe/composer.json services/drugsafe/composer.lock ./
RUN --mount=type=cache,target=/tmp/cache \
    composer install --no-scripts --no-autoloader --prefer-dist --ignore-platform-req='ext-*'

FROM drugsafe-vendor AS drugsafe-warm
COPY services/drugsafe/ ./
RUN composer dump-autoload --classmap-authoritative \
    && php bin/console cache:warmup --env=prod \
    && php bin/console asset-map:compile

FROM drugsafe-warm AS drugsafe-stan
RUN vendor/bin/phpstan analyse --level 9 --memory-limit 256M src
RUN vendor/bin/phpunit --exclude-group slow --stop-on-failure

FROM php:8.3-fpm-alpine AS drugsafe-pool
LABEL org.opencontainers.image.description="Keeps the register of controlled medicines"
RUN apk add --no-cache icu-libs \
    && apk add --no-cache --virtual .headers icu-dev \
    && docker-php-ext-install intl pdo_mysql bcmath \
    && apk del .headers
# Uploads from phones are larger than the default allows.
RUN echo 'upload_max_filesize=24M' > "$PHP_INI_DIR/conf.d/drugsafe.ini"
COPY --from=drugsafe-warm --chown=www-data:www-data /app /var/www/html
ENV APP_ENV=prod \
    WITNESSES=2
VOLUME /var/www/html/var/uploads
USER www-data

FROM node:22.9-bookworm-slim AS kiosk-pnpm
RUN npm install --global pnpm@9.6.0
WORKDIR /ui
COPY services/kiosk/package.json services/kiosk/pnpm-lock.yaml ./
RUN --mount=type=cache,target=/pnpm/store pnpm install --frozen-lockfile --store-dir /pnpm/store

FROM kiosk-pnpm AS kiosk-vite
COPY services/kiosk/ ./
# These are baked into the scripts, and cannot be changed at start-up.
ENV VITE_LOCALES=en,de,tr \
    IDLE_RESET_S=77
RUN pnpm exec vite build --base=/kiosk/ \
    && find dist -type f -size +3k \( -name '*.js' -o -name '*.css' \) -exec gzip -k9 {} +

FROM kiosk-vite AS kiosk-e2e
RUN pnpm exec playwright install --with-deps firefox
RUN pnpm exec playwright test --workers=2 --reporter=line \
    && test "$(du -sk dist | cut -f1)" -lt 1900

FROM nginxinc/nginx-unprivileged:1.27-alpine AS kiosk-site
LABEL org.opencontainers.image.description="Check-in screen in the waiting room"
COPY services/kiosk/nginx.conf.template /etc/nginx/templates/default.conf.template
COPY --from=kiosk-vite /ui/dist /usr/share/nginx/html/kiosk
ENV LISTEN_PORT=8114 ASSET_MAX_AGE=90d
EXPOSE 8114
HEALTHCHECK --timeout=5s CMD ["wget", "--spider", "-q", "http://localhost:8114/kiosk/"]

FROM python:3.12.5-bookworm AS cultures-venv
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/venv/bin:$PATH
WORKDIR /work
COPY services/cultures/requirements.lock .
RUN --mount=type=cache,target=/root/.cache/pip \
    python -m venv /opt/venv && pip install --require-hashes --timeout 92 -r requirements.lock

FROM cultures-venv AS cultures-wheel
COPY services/cultures/pyproject.toml ./
COPY services/cultures/cultures cultures
RUN pip wheel --no-deps --wheel-dir dist . \
    && pip install --no-index --no-deps dist/*.whl \
    && python -m compileall -q -j 4 /opt/venv

FROM cultures-wheel AS cultures-qa
COPY services/cultures/tests tests
RUN pip install pytest==8.0.1 pytest-cov
# The slow cases need the full sample set, and run nightly.
RUN pytest -q -m "not slow" --cov=cultures --cov-fail-under=86

FROM python:3.12-slim-bookworm AS cultures-worker
LABEL org.opencontainers.image.description="Counts colonies on photographs of agar plates"
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 libopenblas0 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=cultures-wheel /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1 \
    MIN_COLONY_PX=20
USER 10029
EXPOSE 6206
CMD ["gunicorn", "cultures.wsgi:app", "--bind=0.0.0.0:6206", "--workers=2", "--timeout=76"]

FROM maven:3.9.9-eclipse-temurin-21 AS interact-m2
WORKDIR /project
COPY config/maven-settings.xml /root/.m2/settings.xml
COPY services/interact/pom.xml .
RUN mvn --batch-mode --no-transfer-progress dependency:go-offline

FROM interact-m2 AS interact-jar
COPY services/interact/src/main src/main
RUN mvn -B -T 2 package -Dmaven.test.skip=true -Drevision=3.13.5
# A trimmed runtime is a third of the size.
RUN jlink --add-modules java.base,java.sql,java.naming,java.management \
    --strip-debug --no-man-pages --output /opt/jre

FROM interact-jar AS interact-junit
COPY services/interact/src/test src/test
RUN mvn -B verify spotbugs:check -Dsurefire.rerunFailingTestsCount=1 -Duser.language=de

FROM ubuntu:24.04 AS interact-live
LABEL org.opencontainers.image.description="Warns of drugs that must not be taken together"
RUN groupadd --gid 2710 interact && useradd --no-create-home --gid interact interact
COPY --from=interact-jar /opt/jre /opt/jre
COPY --from=interact-jar /project/target/interact.jar /opt/
ENV JAVA_TOOL_OPTIONS="-XX:MaxRAMPercentage=77 -XX:+ExitOnOutOfMemoryError" \
    FORMULARY=2024b \
    MIN_SEVERITY=moderate
USER interact
EXPOSE 4203
ENTRYPOINT ["/opt/jre/bin/java", "-Dserver.port=4203", "-jar", "/opt/interact.jar"]

FROM golang:1.23-alpine AS diary-mod
WORKDIR /src/diary
ENV GOFLAGS=-mod=readonly GOTOOLCHAIN=local
COPY services/diary/go.mod services/diary/go.sum ./
RUN go mod download && go mod verify
RUN go install honnef.co/go/tools/cmd/staticcheck@2024.1.1

FROM diary-mod AS diary-static
ARG REVISION=dev
COPY services/diary/ ./
# The base image below has no C library.
RUN --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 go build -trimpath -tags timetzdata,netgo \
    -ldflags "-s -w -X main.revision=${REVISION}" -o /out/diary .

FROM diary-static AS diary-vet
RUN go vet ./... && staticcheck -checks all,-ST1000 ./...
RUN --network=none go test -count=3 -shuffle=on -timeout 122s ./...

FROM gcr.io/distroless/static-debian12:nonroot AS diary-prod
LABEL org.opencontainers.image.description="Books and moves patients' appointments"
COPY --from=diary-static /out/diary /usr/bin/diary
ENV GOMEMLIMIT=341MiB \
    SLOT_MINUTES=16 \
    NO_SHOW_LIMIT=4
EXPOSE 8174
USER nonroot:nonroot
ENTRYPOINT ["/usr/bin/diary", "--listen=:8174", "--log=text"]
