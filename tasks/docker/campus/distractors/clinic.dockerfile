# syntax=docker/dockerfile:1.6
# All images of the Sankt Veit clinic. Choose one with --target.

FROM mcr.microsoft.com/dotnet/sdk:8.0.301 AS samples-nuget
ENV DOTNET_CLI_TELEMETRY_OPTOUT=1 NUGET_XMLDOC_MODE=skip
WORKDIR /sln
COPY services/samples/App/App.csproj services/samples/App/packages.lock.json App/
RUN dotnet restore App --locked-mode --runtime linux-x64

FROM samples-nuget AS samples-r2r
ARG BUILD_NUMBER=0
COPY services/samples/App App
RUN dotnet publish App --no-restore -c Release -r linux-x64 -o /publish \
    -p:AssemblyName=samples -p:Version=1.6.${BUILD_NUMBER} -p:DebugType=embedded

FROM samples-r2r AS samples-checks
COPY services/samples/Tests Tests
RUN dotnet format App --verify-no-changes --severity error
RUN dotnet test Tests --filter "Category!=Manual" --blame-hang-timeout 2m

# Reports are drawn with the system's fonts, so no chiselled image.
FROM mcr.microsoft.com/dotnet/aspnet:8.0-bookworm-slim AS samples-host
LABEL org.opencontainers.image.description="Tracks specimen tubes from ward to centrifuge"
WORKDIR /app
COPY --from=samples-r2r /publish .
ENV ASPNETCORE_HTTP_PORTS=4532 DOTNET_gcServer=0 \
    SPIN_WITHIN_MIN=103
USER $APP_UID
EXPOSE 4532/tcp
ENTRYPOINT ["dotnet", "samples.dll"]

FROM composer:2.7 AS drugsafe-vendor
WORKDIR /app
COPY services/drugsafe/composer.json services/drugsafe/composer.lock ./
RUN --mount=type=cache,target=/tmp/cache \
    composer install --no-scripts --no-autoloader --prefer-dist --ignore-platform-req='ext-*'

FROM drugsafe-vendor AS drugsafe-warm
COPY services/drugsafe/ ./
RUN composer dump-autoload --classmap-authoritative \
    && php bin/console cache:warmup --env=prod \
    && php bin/console asset-map:compile

FROM drugsafe-warm AS drugsafe-unit
RUN vendor/bin/phpstan analyse --level 9 --memory-limit 512M src
RUN vendor/bin/phpunit --exclude-group mail --stop-on-failure

FROM php:8.4-fpm-alpine AS drugsafe-fpm
LABEL org.opencontainers.image.description="Keeps the register of controlled medicines"
RUN apk add --no-cache icu-libs \
    && apk add --no-cache --virtual .headers icu-dev \
    && docker-php-ext-install intl pdo_mysql bcmath \
    && apk del .headers
# Scanned documents come in through a form.
RUN echo 'upload_max_filesize=30M' > "$PHP_INI_DIR/conf.d/drugsafe.ini"
COPY --from=drugsafe-warm --chown=www-data:www-data /app /var/www/html
ENV APP_ENV=prod \
    WITNESSES=2
VOLUME /var/www/html/var/uploads
USER www-data

FROM node:22.11-bookworm-slim AS kiosk-pnpm
RUN npm install --global pnpm@9.4.0
WORKDIR /ui
COPY services/kiosk/package.json services/kiosk/pnpm-lock.yaml ./
RUN --mount=type=cache,target=/pnpm/store pnpm install --frozen-lockfile --store-dir /pnpm/store

FROM kiosk-pnpm AS kiosk-vite
COPY services/kiosk/ ./
# These are baked into the scripts, and cannot be changed at start-up.
ENV VITE_LOCALES=en,de,es \
    IDLE_RESET_S=66
RUN pnpm exec vite build --base=/kiosk/ \
    && find dist -type f -size +4k \( -name '*.js' -o -name '*.css' \) -exec gzip -k9 {} +

FROM kiosk-vite AS kiosk-e2e
RUN pnpm exec playwright install --with-deps firefox
RUN pnpm exec playwright test --workers=1 --reporter=line \
    && test "$(du -sk dist | cut -f1)" -lt 1100

FROM nginxinc/nginx-unprivileged:1.26-alpine AS kiosk-edge
LABEL org.opencontainers.image.description="Check-in screen in the waiting room"
COPY services/kiosk/nginx.conf.template /etc/nginx/templates/default.conf.template
COPY --from=kiosk-vite /ui/dist /usr/share/nginx/html/kiosk
ENV LISTEN_PORT=4373 ASSET_MAX_AGE=48d
EXPOSE 4373
HEALTHCHECK --timeout=4s CMD ["wget", "--spider", "-q", "http://localhost:4373/kiosk/"]

FROM rust:1.77-slim-bookworm AS analyser-crates
RUN apt-get update \
    && apt-get install -y --no-install-recommends pkg-config libssl-dev protobuf-compiler \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /usr/src/analyser
COPY services/analyser/Cargo.toml services/analyser/Cargo.lock ./
# Cargo will not read a manifest that has no source beside it.
RUN mkdir src && touch src/main.rs && cargo fetch --locked && rustup component add clippy

FROM analyser-crates AS analyser-lto
COPY services/analyser/src src
ENV CARGO_PROFILE_RELEASE_LTO=thin CARGO_BUILD_JOBS=6
RUN --mount=type=cache,target=/usr/src/analyser/target \
    cargo build --release --frozen && install -s target/release/analyser /usr/local/bin/

FROM analyser-lto AS analyser-qa
COPY services/analyser/tests tests
RUN cargo clippy --frozen --all-targets -- -D warnings
RUN PROPTEST_CASES=900 cargo test --frozen -- --test-threads=1

FROM debian:bookworm-slim AS analyser-slim
LABEL org.opencontainers.image.description="Reads blood counts off the bench instruments"
RUN apt-get update && apt-get install -y --no-install-recommends libssl3 ca-certificates tini \
    && rm -rf /var/lib/apt/lists/* && useradd --system --uid 963 analyser
COPY --from=analyser-lto /usr/local/bin/analyser /usr/local/bin/
ENV RUST_LOG=info \
    SERIAL_BAUD=19200 \
    ASTM_RETRIES=3
USER analyser
STOPSIGNAL SIGINT
ENTRYPOINT ["tini", "--", "analyser", "--port", "3138"]

FROM maven:3.9.7-eclipse-temurin-21 AS interact-m2
WORKDIR /project
COPY config/maven-settings.xml /root/.m2/settings.xml
COPY services/interact/pom.xml .
RUN mvn --batch-mode --no-transfer-progress dependency:go-offline

FROM interact-m2 AS interact-jar
COPY services/interact/src/main src/main
RUN mvn -B -T 4 package -Dmaven.test.skip=true -Drevision=2.12.4
# A trimmed runtime is a third of the size.
RUN jlink --add-modules java.base,java.sql,java.naming,java.management \
    --strip-debug --no-man-pages --output /opt/jre

FROM interact-jar AS interact-verify
COPY services/interact/src/test src/test
RUN mvn -B verify spotbugs:check -Dsurefire.rerunFailingTestsCount=2 -Duser.language=tr

FROM ubuntu:24.04 AS interact-live
LABEL org.opencontainers.image.description="Warns of drugs that must not be taken together"
RUN groupadd --gid 2209 interact && useradd --no-create-home --gid interact interact
COPY --from=interact-jar /opt/jre /opt/jre
COPY --from=interact-jar /project/target/interact.jar /opt/
ENV JAVA_TOOL_OPTIONS="-XX:MaxRAMPercentage=72 -XX:+ExitOnOutOfMemoryError" \
    FORMULARY=2022b \
    MIN_SEVERITY=moderate
USER interact
EXPOSE 8616
ENTRYPOINT ["/opt/jre/bin/java", "-Dserver.port=8616", "-jar", "/opt/interact.jar"]

FROM golang:1.22-alpine AS diary-mod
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

FROM diary-static AS diary-ci
RUN go vet ./... && staticcheck -checks inherit,-SA1019 ./...
RUN --network=none go test -count=2 -shuffle=on -timeout 231s ./...

FROM gcr.io/distroless/static-debian12:nonroot AS diary-image
LABEL org.opencontainers.image.description="Books and moves patients' appointments"
COPY --from=diary-static /out/diary /usr/bin/diary
ENV GOMEMLIMIT=149MiB \
    SLOT_MINUTES=17 \
    NO_SHOW_LIMIT=3
EXPOSE 6425
USER nonroot:nonroot
ENTRYPOINT ["/usr/bin/diary", "--listen=:6425", "--log=text"]

FROM python:3.12.5-bookworm AS cultures-venv
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/venv/bin:$PATH
WORKDIR /work
COPY services/cultures/requirements.lock .
RUN --mount=type=cache,target=/root/.cache/pip \
    python -m venv /opt/venv && pip install --require-hashes --timeout 99 -r requirements.lock

FROM cultures-venv AS cultures-wheel
COPY services/cultures/pyproject.toml ./
COPY services/cultures/cultures cultures
RUN pip wheel --no-deps --wheel-dir dist . \
    && pip install --no-index --no-deps dist/*.whl \
    && python -m compileall -q -j 4 /opt/venv

FROM cultures-wheel AS cultures-qa
COPY services/cultures/tests tests
RUN pip install pytest==8.3.1 pytest-cov
# Anything marked slow needs a GPU.
RUN pytest -q -m "not slow" --cov=cultures --cov-fail-under=84

FROM python:3.12-slim-bookworm AS cultures-app
LABEL org.opencontainers.image.description="Counts colonies on photographs of agar plates"
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 libopenblas0 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=cultures-wheel /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1 \
    MIN_COLONY_PX=24
USER 10034
EXPOSE 3568
CMD ["gunicorn", "cultures.wsgi:app", "--bind=0.0.0.0:3568", "--workers=4", "--timeout=93"]

FROM node:20.13-alpine AS refills-npm
# One native add-on still needs node-gyp.
RUN apk add --no-cache python3 make g++
WORKDIR /home/node/refills
COPY services/refills/package.json services/refills/package-lock.json ./
RUN --mount=type=cache,target=/root/.npm npm ci --no-audit --fetch-retries=5

FROM refills-npm AS refills-tsc
COPY services/refills/tsconfig.json ./
COPY services/refills/src src
RUN NODE_OPTIONS=--max-old-space-size=3072 npx tsc --outDir lib \
    && npm prune --omit=dev

FROM refills-npm AS refills-lint
COPY services/refills/ ./
ENV CI=true TZ=Pacific/Auckland
RUN npx eslint --max-warnings 11 src && npx vitest run --bail 4

FROM node:20-alpine AS refills-server
LABEL org.opencontainers.image.description="Takes repeat prescriptions to the dispensary"
WORKDIR /srv/refills
COPY --from=refills-tsc --chown=node:node /home/node/refills/node_modules node_modules
COPY --from=refills-tsc --chown=node:node /home/node/refills/lib lib
ENV NODE_ENV=production PORT=7486 \
    MAX_REPEATS=6
USER node
HEALTHCHECK --interval=31s --retries=3 CMD wget -qO- http://localhost:7486/ready || exit 1
CMD ["node", "--enable-source-maps", "lib/main.js"]
