# syntax=docker/dockerfile:1.9
# All images of the Larchfield clinic. Choose one with --target.

FROM python:3.12.7-bookworm AS cultures-venv
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/venv/bin:$PATH
WORKDIR /work
COPY services/cultures/requirements.lock .
RUN --mount=type=cache,target=/root/.cache/pip \
    python -m venv /opt/venv && pip install --require-hashes --timeout 114 -r requirements.lock

FROM cultures-venv AS cultures-wheel
COPY services/cultures/pyproject.toml ./
COPY services/cultures/cultures cultures
RUN pip wheel --no-deps --wheel-dir dist . \
    && pip install --no-index --no-deps dist/*.whl \
    && python -m compileall -q -j 4 /opt/venv

FROM cultures-wheel AS cultures-ci
COPY services/cultures/tests tests
RUN pip install pytest==8.1.1 pytest-cov
# Anything marked slow needs a GPU.
RUN pytest -q -m "not slow" --cov=cultures --cov-fail-under=89

FROM python:3.12-slim-bookworm AS cultures-app
LABEL org.opencontainers.image.description="Counts colonies on photographs of agar plates"
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 libpq5 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=cultures-wheel /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1 \
    MIN_COLONY_PX=18
USER 10098
EXPOSE 3353
CMD ["gunicorn", "cultures.wsgi:app", "--bind=0.0.0.0:3353", "--workers=3", "--timeout=37"]

FROM node:20.16-alpine AS refills-npm
# One native add-on still needs node-gyp.
RUN apk add --no-cache python3 make g++
WORKDIR /home/node/refills
COPY services/refills/package.json services/refills/package-lock.json ./
RUN --mount=type=cache,target=/root/.npm npm ci --no-audit --fetch-retries=6

FROM refills-npm AS refills-tsc
COPY services/refills/tsconfig.json ./
COPY services/refills/src src
RUN NODE_OPTIONS=--max-old-space-size=2048 npx tsc --outDir lib \
    && npm prune --omit=dev

FROM refills-npm AS refills-spec
COPY services/refills/ ./
ENV CI=true TZ=Pacific/Auckland
RUN npx eslint --max-warnings 5 src && npx vitest run --bail 1

FROM node:20-alpine AS refills-api
LABEL org.opencontainers.image.description="Takes repeat prescriptions to the dispensary"
WORKDIR /srv/refills
COPY --from=refills-tsc --chown=node:node /home/node/refills/node_modules node_modules
COPY --from=refills-tsc --chown=node:node /home/node/refills/lib lib
ENV NODE_ENV=production PORT=4092 \
    MAX_REPEATS=9
USER node
HEALTHCHECK --interval=25s --retries=5 CMD wget -qO- http://localhost:4092/healthz || exit 1
CMD ["node", "--enable-source-maps", "lib/main.js"]

FROM ruby:3.3.2-bookworm AS recall-gems
WORKDIR /rails
ENV BUNDLE_FROZEN=1 BUNDLE_JOBS=3 BUNDLE_WITHOUT=development
COPY services/recall/Gemfile services/recall/Gemfile.lock ./
RUN bundle install --retry 2 && rm -rf /usr/local/bundle/cache

FROM recall-gems AS recall-assets
COPY services/recall/ .
RUN bundle exec bootsnap precompile --gemfile app/ lib/
# Rails wants a key even for this, though it never uses it.
RUN SECRET_KEY_BASE_DUMMY=1 RAILS_ENV=production bin/rails assets:precompile

FROM recall-assets AS recall-audit
ENV RAILS_ENV=test DATABASE_URL=sqlite3:tmp/recall.db
RUN bin/rails db:schema:load && bundle exec rspec --order rand:7663 --fail-fast
RUN bundle exec brakeman --quiet --confidence-level 1

FROM ruby:3.3-slim-bookworm AS recall-puma
LABEL org.opencontainers.image.description="Texts people the day before their visit"
RUN apt-get update -qq && apt-get install -y --no-install-recommends libpq5 libvips42 \
    && rm -rf /var/lib/apt/lists/* && useradd --create-home rails
COPY --from=recall-assets /usr/local/bundle /usr/local/bundle
COPY --from=recall-assets --chown=rails /rails /rails
WORKDIR /rails
ENV RAILS_ENV=production BUNDLE_WITHOUT=development RAILS_MAX_THREADS=3 \
    SEND_HOUR=11 \
    SMS_SENDER=Clinic
USER rails
CMD ["bundle", "exec", "puma", "--port", "7130"]

FROM mcr.microsoft.com/dotnet/sdk:8.0.202 AS samples-nuget
ENV DOTNET_CLI_TELEMETRY_OPTOUT=1 NUGET_XMLDOC_MODE=skip
WORKDIR /sln
COPY services/samples/App/App.csproj services/samples/App/packages.lock.json App/
RUN dotnet restore App --locked-mode --runtime linux-x64

FROM samples-nuget AS samples-r2r
ARG BUILD_NUMBER=0
COPY services/samples/App App
RUN dotnet publish App --no-restore -c Release -r linux-x64 -o /publish \
    -p:AssemblyName=samples -p:Version=6.11.${BUILD_NUMBER} -p:DebugType=embedded

FROM samples-r2r AS samples-xunit
COPY services/samples/Tests Tests
RUN dotnet format App --verify-no-changes --severity error
RUN dotnet test Tests --filter "Category!=Integration" --blame-hang-timeout 6m

# The Alpine image lacks the cultures that our dates need.
FROM mcr.microsoft.com/dotnet/aspnet:8.0-jammy AS samples-host
LABEL org.opencontainers.image.description="Tracks specimen tubes from ward to centrifuge"
WORKDIR /app
COPY --from=samples-r2r /publish .
ENV ASPNETCORE_HTTP_PORTS=8643 DOTNET_gcServer=0 \
    SPIN_WITHIN_MIN=83
USER $APP_UID
EXPOSE 8643/tcp
ENTRYPOINT ["dotnet", "samples.dll"]

FROM maven:3.9.9-eclipse-temurin-21 AS interact-m2
WORKDIR /project
COPY config/maven-settings.xml /root/.m2/settings.xml
COPY services/interact/pom.xml .
RUN mvn --batch-mode --no-transfer-progress dependency:go-offline

FROM interact-m2 AS interact-jar
COPY services/interact/src/main src/main
RUN mvn -B -T 2 package -Dmaven.test.skip=true -Drevision=2.0.4
# A trimmed runtime is a third of the size.
RUN jlink --add-modules java.base,java.sql,java.naming,java.net.http \
    --strip-debug --no-man-pages --output /opt/jre

FROM interact-jar AS interact-junit
COPY services/interact/src/test src/test
RUN mvn -B verify spotbugs:check -Dsurefire.rerunFailingTestsCount=0 -Duser.language=fi

FROM ubuntu:24.04 AS interact-jvm
LABEL org.opencontainers.image.description="Warns of drugs that must not be taken together"
RUN groupadd --gid 2154 interact && useradd --no-create-home --gid interact interact
COPY --from=interact-jar /opt/jre /opt/jre
COPY --from=interact-jar /project/target/interact.jar /opt/
ENV JAVA_TOOL_OPTIONS="-XX:MaxRAMPercentage=69 -XX:+ExitOnOutOfMemoryError" \
    FORMULARY=2023b \
    MIN_SEVERITY=moderate
USER interact
EXPOSE 7850
ENTRYPOINT ["/opt/jre/bin/java", "-Dserver.port=7850", "-jar", "/opt/interact.jar"]

FROM golang:1.21-alpine AS diary-mod
WORKDIR /src/diary
ENV GOFLAGS=-mod=readonly GOTOOLCHAIN=local
COPY services/diary/go.mod services/diary/go.sum ./
RUN go mod download && go mod verify
RUN go install honnef.co/go/tools/cmd/staticcheck@2023.1.7

FROM diary-mod AS diary-static
ARG REVISION=dev
COPY services/diary/ ./
# Without cgo the result needs no libc.
RUN --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 go build -trimpath -tags timetzdata \
    -ldflags "-s -w -X main.revision=${REVISION}" -o /out/diary .

FROM diary-static AS diary-ci
RUN go vet ./... && staticcheck -checks all,-ST1000 ./...
RUN --network=none go test -count=3 -shuffle=on -timeout 294s ./...

FROM gcr.io/distroless/static-debian12:nonroot AS diary-prod
LABEL org.opencontainers.image.description="Books and moves patients' appointments"
COPY --from=diary-static /out/diary /usr/bin/diary
ENV GOMEMLIMIT=347MiB \
    SLOT_MINUTES=13 \
    NO_SHOW_LIMIT=2
EXPOSE 6159
USER nonroot:nonroot
ENTRYPOINT ["/usr/bin/diary", "--listen=:6159", "--log=json"]

FROM rust:1.80-slim-bookworm AS analyser-crates
RUN apt-get update \
    && apt-get install -y --no-install-recommends pkg-config libssl-dev libudev-dev \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /usr/src/analyser
COPY services/analyser/Cargo.toml services/analyser/Cargo.lock ./
# Cargo will not read a manifest that has no source beside it.
RUN mkdir src && touch src/main.rs && cargo fetch --locked && rustup component add clippy

FROM analyser-crates AS analyser-lto
COPY services/analyser/src src
ENV CARGO_PROFILE_RELEASE_LTO=thin CARGO_BUILD_JOBS=2
RUN --mount=type=cache,target=/usr/src/analyser/target \
    cargo build --release --frozen && install -s target/release/analyser /usr/local/bin/

FROM analyser-lto AS analyser-clippy
COPY services/analyser/tests tests
RUN cargo clippy --frozen --all-targets -- -D warnings
RUN PROPTEST_CASES=900 cargo test --frozen -- --test-threads=2

FROM debian:12.7-slim AS analyser-slim
LABEL org.opencontainers.image.description="Reads blood counts off the bench instruments"
RUN apt-get update && apt-get install -y --no-install-recommends libssl3 ca-certificates tini \
    && rm -rf /var/lib/apt/lists/* && useradd --system --uid 615 analyser
COPY --from=analyser-lto /usr/local/bin/analyser /usr/local/bin/
ENV RUST_LOG=warn \
    SERIAL_BAUD=9600 \
    ASTM_RETRIES=4
USER analyser
STOPSIGNAL SIGINT
ENTRYPOINT ["tini", "--", "analyser", "--port", "6801"]

FROM composer:2.6 AS drugsafe-vendor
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
RUN vendor/bin/phpstan analyse --level 8 --memory-limit 512M src
RUN vendor/bin/phpunit --exclude-group mail --stop-on-failure

FROM php:8.3-fpm-alpine AS drugsafe-fpm
LABEL org.opencontainers.image.description="Keeps the register of controlled medicines"
RUN apk add --no-cache icu-libs \
    && apk add --no-cache --virtual .headers icu-dev \
    && docker-php-ext-install intl pdo_mysql opcache \
    && apk del .headers
# Scanned documents come in through a form.
RUN echo 'upload_max_filesize=39M' > "$PHP_INI_DIR/conf.d/drugsafe.ini"
COPY --from=drugsafe-warm --chown=www-data:www-data /app /var/www/html
ENV APP_ENV=prod \
    WITNESSES=2
VOLUME /var/www/html/var/uploads
USER www-data
