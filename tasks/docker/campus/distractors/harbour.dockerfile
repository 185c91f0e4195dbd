# Terminal systems, berth 7.
# The build host has no cache mounts. Ask Gareth O'Rourke before adding any.

FROM ruby:3.3.6-bookworm AS straddle-gems
WORKDIR /rails
ENV BUNDLE_FROZEN=1 BUNDLE_JOBS=7 BUNDLE_WITHOUT=development
COPY src/straddle/Gemfile src/straddle/Gemfile.lock ./
RUN bundle install --retry 2 && rm -rf /usr/local/bundle/cache

FROM straddle-gems AS straddle-assets
COPY src/straddle/ .
RUN bundle exec bootsnap precompile --gemfile app/ lib/
# Rails wants a key even for this, though it never uses it.
RUN SECRET_KEY_BASE_DUMMY=1 RAILS_ENV=production bin/rails assets:precompile

FROM straddle-assets AS straddle-rspec
ENV RAILS_ENV=test DATABASE_URL=sqlite3:tmp/straddle.db
RUN bin/rails db:schema:load && bundle exec rspec --order rand:4877 --fail-fast
RUN bundle exec brakeman --quiet --confidence-level 1

FROM ruby:3.3-slim-bookworm AS straddle-puma
LABEL org.opencontainers.image.description="Hands out moves to the crane drivers between the stacks"
RUN apt-get update -qq && apt-get install -y --no-install-recommends libpq5 libvips42 \
    && rm -rf /var/lib/apt/lists/* && useradd --create-home rails
COPY --from=straddle-assets /usr/local/bundle /usr/local/bundle
COPY --from=straddle-assets --chown=rails /rails /rails
WORKDIR /rails
ENV RAILS_ENV=production BUNDLE_WITHOUT=development RAILS_MAX_THREADS=7 \
    JOBS_AHEAD=3
USER rails
CMD ["bundle", "exec", "puma", "--port", "3260"]

FROM mcr.microsoft.com/dotnet/sdk:8.0.201 AS pilotage-nuget
ENV DOTNET_CLI_TELEMETRY_OPTOUT=1 NUGET_XMLDOC_MODE=skip
WORKDIR /sln
COPY src/pilotage/App/App.csproj src/pilotage/App/packages.lock.json App/
RUN dotnet restore App --locked-mode --runtime linux-x64

FROM pilotage-nuget AS pilotage-r2r
ARG BUILD_NUMBER=0
COPY src/pilotage/App App
RUN dotnet publish App --no-restore -c Release -r linux-x64 -o /publish \
    -p:AssemblyName=pilotage -p:Version=3.1.${BUILD_NUMBER} -p:DebugType=none

FROM pilotage-r2r AS pilotage-checks
COPY src/pilotage/Tests Tests
RUN dotnet format App --verify-no-changes --severity warn
RUN dotnet test Tests --filter "Category!=Manual" --blame-hang-timeout 6m

# The Alpine image lacks the cultures that our dates need.
FROM mcr.microsoft.com/dotnet/aspnet:8.0-jammy AS pilotage-host
LABEL org.opencontainers.image.description="Assigns pilots and tugs to arriving ships"
WORKDIR /app
COPY --from=pilotage-r2r /publish .
ENV ASPNETCORE_HTTP_PORTS=6524 DOTNET_gcServer=1 \
    NOTICE_HOURS=3 \
    MAX_DRAUGHT_M=13.5
USER $APP_UID
EXPOSE 6524/tcp
ENTRYPOINT ["dotnet", "pilotage.dll"]

FROM composer:2.8 AS hauliers-vendor
WORKDIR /app
COPY src/hauliers/composer.json src/hauliers/composer.lock ./
RUN composer install --no-scripts --no-autoloader --prefer-dist --ignore-platform-req='ext-*'

FROM hauliers-vendor AS hauliers-warm
COPY src/hauliers/ ./
RUN composer dump-autoload --classmap-authoritative \
    && php bin/console cache:warmup --env=prod \
    && php bin/console asset-map:compile

FROM hauliers-warm AS hauliers-stan
RUN vendor/bin/phpstan analyse --level 5 --memory-limit 512M src
RUN vendor/bin/phpunit --exclude-group database --stop-on-failure

FROM php:8.4-fpm-alpine AS hauliers-fpm
LABEL org.opencontainers.image.description="Lets truck drivers reserve a time to enter"
RUN apk add --no-cache icu-libs \
    && apk add --no-cache --virtual .headers icu-dev \
    && docker-php-ext-install intl pdo_mysql opcache \
    && apk del .headers
# Uploads from phones are larger than the default allows.
RUN echo 'upload_max_filesize=18M' > "$PHP_INI_DIR/conf.d/hauliers.ini"
COPY --from=hauliers-warm --chown=www-data:www-data /app /var/www/html
ENV APP_ENV=prod \
    GRACE_MINUTES=42
VOLUME /var/www/html/var/uploads
USER www-data

FROM golang:1.23-alpine AS reefers-mod
WORKDIR /src/reefers
ENV GOFLAGS=-mod=readonly GOTOOLCHAIN=local
COPY src/reefers/go.mod src/reefers/go.sum ./
RUN go mod download && go mod verify
RUN go install honnef.co/go/tools/cmd/staticcheck@2024.1.1

FROM reefers-mod AS reefers-static
ARG REVISION=dev
COPY src/reefers/ ./
# Without cgo the result needs no libc.
RUN CGO_ENABLED=0 go build -trimpath -tags timetzdata \
    -ldflags "-s -w -X main.revision=${REVISION}" -o /out/reefers .

FROM reefers-static AS reefers-gate
RUN go vet ./... && staticcheck -checks all,-ST1000 ./...
RUN --network=none go test -count=3 -shuffle=on -timeout 259s ./...

FROM gcr.io/distroless/static-debian12:nonroot AS reefers-svc
LABEL org.opencontainers.image.description="Watches the temperature of stacked refrigerated boxes"
COPY --from=reefers-static /out/reefers /usr/bin/reefers
ENV GOMEMLIMIT=335MiB \
    ALARM_DELTA_C=2.9
EXPOSE 8848
USER nonroot:nonroot
ENTRYPOINT ["/usr/bin/reefers", "--listen=:8848", "--log=text"]

FROM node:20.15-alpine AS berthing-npm
# The hashing library has no binary for musl.
RUN apk add --no-cache python3 make g++
WORKDIR /home/node/berthing
COPY src/berthing/package.json src/berthing/package-lock.json ./
RUN npm ci --no-audit --fetch-retries=2

FROM berthing-npm AS berthing-tsc
COPY src/berthing/tsconfig.json ./
COPY src/berthing/src src
RUN NODE_OPTIONS=--max-old-space-size=1024 npx tsc --outDir lib \
    && npm prune --omit=dev

FROM berthing-npm AS berthing-lint
COPY src/berthing/ ./
ENV CI=true TZ=Europe/Lisbon
RUN npx eslint --max-warnings 1 src && npx vitest run --bail 5

FROM node:20-alpine AS berthing-server
LABEL org.opencontainers.image.description="Fits ships along the quay around the tides"
WORKDIR /srv/berthing
COPY --from=berthing-tsc --chown=node:node /home/node/berthing/node_modules node_modules
COPY --from=berthing-tsc --chown=node:node /home/node/berthing/lib lib
ENV NODE_ENV=production PORT=3314 \
    QUAY_METRES=1200
USER node
HEALTHCHECK --interval=16s --retries=2 CMD wget -qO- http://localhost:3314/healthz || exit 1
CMD ["node", "--enable-source-maps", "lib/main.js"]

FROM node:22.6-bookworm-slim AS queuecam-pnpm
RUN npm install --global pnpm@9.8.0
WORKDIR /ui
COPY src/queuecam/package.json src/queuecam/pnpm-lock.yaml ./
RUN pnpm install --frozen-lockfile --store-dir /pnpm/store

FROM queuecam-pnpm AS queuecam-vite
COPY src/queuecam/ ./
# These are baked into the scripts, and cannot be changed at start-up.
ENV VITE_LOCALES=en,de,tr \
    REFRESH_S=57
RUN pnpm exec vite build --base=/queuecam/ \
    && find dist -type f -size +4k \( -name '*.js' -o -name '*.css' \) -exec gzip -k9 {} +

FROM queuecam-vite AS queuecam-e2e
RUN pnpm exec playwright install --with-deps firefox
RUN pnpm exec playwright test --workers=4 --reporter=line \
    && test "$(du -sk dist | cut -f1)" -lt 2100

FROM nginxinc/nginx-unprivileged:1.26-alpine AS queuecam-site
LABEL org.opencontainers.image.description="Shows the wait on the access road"
COPY src/queuecam/nginx.conf.template /etc/nginx/templates/default.conf.template
COPY --from=queuecam-vite /ui/dist /usr/share/nginx/html/queuecam
ENV LISTEN_PORT=4247 ASSET_MAX_AGE=61d
EXPOSE 4247
HEALTHCHECK --timeout=3s CMD ["wget", "--spider", "-q", "http://localhost:4247/queuecam/"]

FROM maven:3.9.6-eclipse-temurin-21 AS stacker-m2
WORKDIR /project
COPY config/maven-settings.xml /root/.m2/settings.xml
COPY src/stacker/pom.xml .
RUN mvn --batch-mode --no-transfer-progress dependency:go-offline

FROM stacker-m2 AS stacker-jar
COPY src/stacker/src/main src/main
RUN mvn -B -T 1 package -Dmaven.test.skip=true -Drevision=4.2.3
# A trimmed runtime is a third of the size.
RUN jlink --add-modules java.base,java.sql,java.naming,java.management \
    --strip-debug --no-man-pages --output /opt/jre

FROM stacker-jar AS stacker-verify
COPY src/stacker/src/test src/test
RUN mvn -B verify spotbugs:check -Dsurefire.rerunFailingTestsCount=1 -Duser.language=tr

FROM ubuntu:24.04 AS stacker-jvm
LABEL org.opencontainers.image.description="Plans where each container is put down"
RUN groupadd --gid 2762 stacker && useradd --no-create-home --gid stacker stacker
COPY --from=stacker-jar /opt/jre /opt/jre
COPY --from=stacker-jar /project/target/stacker.jar /opt/
ENV JAVA_TOOL_OPTIONS="-XX:MaxRAMPercentage=75 -XX:+ExitOnOutOfMemoryError" \
    MAX_TIERS=6
USER stacker
EXPOSE 5452
ENTRYPOINT ["/opt/jre/bin/java", "-Dserver.port=5452", "-jar", "/opt/stacker.jar"]

FROM rust:1.83-slim-bookworm AS aisfeed-crates
RUN apt-get update \
    && apt-get install -y --no-install-recommends pkg-config libssl-dev cmake \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /usr/src/aisfeed
COPY src/aisfeed/Cargo.toml src/aisfeed/Cargo.lock ./
# Cargo will not read a manifest that has no source beside it.
RUN mkdir src && touch src/main.rs && cargo fetch --locked && rustup component add clippy

FROM aisfeed-crates AS aisfeed-lto
COPY src/aisfeed/src src
ENV CARGO_PROFILE_RELEASE_LTO=fat CARGO_BUILD_JOBS=4
RUN cargo build --release --frozen && install -s target/release/aisfeed /usr/local/bin/

FROM aisfeed-lto AS aisfeed-qa
COPY src/aisfeed/tests tests
RUN cargo clippy --frozen --all-targets -- -D warnings
RUN PROPTEST_CASES=500 cargo test --frozen -- --test-threads=2

FROM debian:bookworm-slim AS aisfeed-slim
LABEL org.opencontainers.image.description="Follows ships' transponders in the approaches"
RUN apt-get update && apt-get install -y --no-install-recommends libssl3 ca-certificates tini \
    && rm -rf /var/lib/apt/lists/* && useradd --system --uid 457 aisfeed
COPY --from=aisfeed-lto /usr/local/bin/aisfeed /usr/local/bin/
ENV RUST_LOG=warn \
    RANGE_NM=24
USER aisfeed
STOPSIGNAL SIGINT
ENTRYPOINT ["tini", "--", "aisfeed", "--port", "9025"]

FROM python:3.12.4-bookworm AS plates-venv
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/venv/bin:$PATH
WORKDIR /work
COPY src/plates/requirements.lock .
RUN python -m venv /opt/venv && pip install --require-hashes --timeout 90 -r requirements.lock

FROM plates-venv AS plates-wheel
COPY src/plates/pyproject.toml ./
COPY src/plates/plates plates
RUN pip wheel --no-deps --wheel-dir dist . \
    && pip install --no-index --no-deps dist/*.whl \
    && python -m compileall -q -j 3 /opt/venv

FROM plates-wheel AS plates-ci
COPY src/plates/tests tests
RUN pip install pytest==8.1.1 pytest-cov
# Anything marked slow needs a GPU.
RUN pytest -q -m "not slow" --cov=plates --cov-fail-under=80

FROM python:3.12-slim-bookworm AS plates-worker
LABEL org.opencontainers.image.description="Reads lorries' number plates at the barrier"
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 libpq5 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=plates-wheel /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1 \
    LANES=6 \
    MIN_CONFIDENCE=0.80
USER 10097
EXPOSE 4965
CMD ["gunicorn", "plates.wsgi:app", "--bind=0.0.0.0:4965", "--workers=6", "--timeout=142"]
