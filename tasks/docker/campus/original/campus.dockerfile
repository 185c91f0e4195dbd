# syntax=docker/dockerfile:1.6
# Central IT, Northmoor University
ARG BUILDKIT_SBOM_SCAN_CONTEXT=true

FROM python:3.12.7-bookworm AS marker-venv
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/venv/bin:$PATH
WORKDIR /work
COPY components/marker/requirements.lock .
RUN --mount=type=cache,target=/root/.cache/pip \
    python -m venv /opt/venv && pip install --require-hashes --timeout 67 -r requirements.lock

FROM node:20.17-alpine AS quizzes-npm
# One native add-on still needs node-gyp.
RUN apk add --no-cache python3 make g++
WORKDIR /home/node/quizzes
COPY components/quizzes/package.json components/quizzes/package-lock.json ./
RUN --mount=type=cache,target=/root/.npm npm ci --no-audit --fetch-retries=5

FROM marker-venv AS marker-wheel
COPY components/marker/pyproject.toml ./
COPY components/marker/marker marker
RUN pip wheel --no-deps --wheel-dir dist . \
    && pip install --no-index --no-deps dist/*.whl \
    && python -m compileall -q -j 4 /opt/venv

FROM maven:3.9.9-eclipse-temurin-21 AS stacks-m2
WORKDIR /project
COPY config/maven-settings.xml /root/.m2/settings.xml
COPY components/stacks/pom.xml .
RUN mvn --batch-mode --no-transfer-progress dependency:go-offline

FROM quizzes-npm AS quizzes-tsc
COPY components/quizzes/tsconfig.json ./
COPY components/quizzes/src src
RUN NODE_OPTIONS=--max-old-space-size=2048 npx tsc --outDir lib \
    && npm prune --omit=dev

FROM marker-wheel AS marker-ci
COPY components/marker/tests tests
RUN pip install pytest==8.1.1 pytest-cov
# Anything marked slow needs a GPU.
RUN pytest -q -m "not slow" --cov=marker --cov-fail-under=71

FROM python:3.12-slim-bookworm AS marker-app
LABEL org.opencontainers.image.description="Grades programming coursework overnight"
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 libopenblas0 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=marker-wheel /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1 \
    TIME_LIMIT_S=15
USER 10023
EXPOSE 9268
CMD ["gunicorn", "marker.wsgi:app", "--bind=0.0.0.0:9268", "--workers=6", "--timeout=32"]

FROM composer:2.6 AS laundry-vendor
WORKDIR /app
COPY components/laundry/composer.json components/laundry/composer.lock ./
RUN --mount=type=cache,target=/tmp/cache \
    composer install --no-scripts --no-autoloader --prefer-dist --ignore-platform-req='ext-*'

FROM mcr.microsoft.com/dotnet/sdk:8.0.301 AS tenancy-nuget
ENV DOTNET_CLI_TELEMETRY_OPTOUT=1 NUGET_XMLDOC_MODE=skip
WORKDIR /sln
COPY components/tenancy/App/App.csproj components/tenancy/App/packages.lock.json App/
RUN dotnet restore App --locked-mode --runtime linux-x64

FROM tenancy-nuget AS tenancy-r2r
ARG BUILD_NUMBER=0
COPY components/tenancy/App App
RUN dotnet publish App --no-restore -c Release -r linux-x64 -o /publish \
    -p:AssemblyName=tenancy -p:Version=2.8.${BUILD_NUMBER} -p:DebugType=none

FROM tenancy-r2r AS tenancy-xunit
COPY components/tenancy/Tests Tests
RUN dotnet format App --verify-no-changes --severity error
RUN dotnet test Tests --filter "Category!=Manual" --blame-hang-timeout 3m

# Reports are drawn with the system's fonts, so no chiselled image.
FROM mcr.microsoft.com/dotnet/aspnet:8.0-bookworm-slim AS tenancy-kestrel
LABEL org.opencontainers.image.description="Allots bedrooms in halls and collects rent"
WORKDIR /app
COPY --from=tenancy-r2r /publish .
ENV ASPNETCORE_HTTP_PORTS=8129 DOTNET_gcServer=1 \
    DEPOSIT_EUR=500
USER $APP_UID
EXPOSE 8129/tcp
ENTRYPOINT ["dotnet", "tenancy.dll"]

FROM stacks-m2 AS stacks-jar
COPY components/stacks/src/main src/main
RUN mvn -B -T 2 package -Dmaven.test.skip=true -Drevision=3.19.3
# Add a module here if a class is missing at start-up.
RUN jlink --add-modules java.base,java.sql,java.naming,jdk.httpserver \
    --strip-debug --no-man-pages --output /opt/jre

FROM stacks-jar AS stacks-junit
COPY components/stacks/src/test src/test
RUN mvn -B verify spotbugs:check -Dsurefire.rerunFailingTestsCount=1 -Duser.language=fi

FROM ubuntu:24.04 AS stacks-jvm
LABEL org.opencontainers.image.description="Searches the catalogue of books and journals"
RUN groupadd --gid 2006 stacks && useradd --no-create-home --gid stacks stacks
COPY --from=stacks-jar /opt/jre /opt/jre
COPY --from=stacks-jar /project/target/stacks.jar /opt/
ENV JAVA_TOOL_OPTIONS="-XX:MaxRAMPercentage=72 -XX:+ExitOnOutOfMemoryError" \
    INDEX_SHARDS=6
USER stacks
EXPOSE 3499
ENTRYPOINT ["/opt/jre/bin/java", "-Dserver.port=3499", "-jar", "/opt/stacks.jar"]

FROM node:22.7-bookworm-slim AS lectures-pnpm
RUN npm install --global pnpm@9.3.0
WORKDIR /ui
COPY components/lectures/package.json components/lectures/pnpm-lock.yaml ./
RUN --mount=type=cache,target=/pnpm/store pnpm install --frozen-lockfile --store-dir /pnpm/store

FROM lectures-pnpm AS lectures-vite
COPY components/lectures/ ./
# These are baked into the scripts, and cannot be changed at start-up.
ENV VITE_LOCALES=en,fr,tr \
    DEFAULT_SPEED=1.0
RUN pnpm exec vite build --base=/lectures/ \
    && find dist -type f -size +6k \( -name '*.js' -o -name '*.css' \) -exec gzip -k9 {} +

FROM quizzes-npm AS quizzes-lint
COPY components/quizzes/ ./
ENV CI=true TZ=Europe/Lisbon
RUN npx eslint --max-warnings 2 src && npx vitest run --bail 2

FROM ruby:3.3.2-bookworm AS holds-gems
WORKDIR /rails
ENV BUNDLE_FROZEN=1 BUNDLE_JOBS=6 BUNDLE_WITHOUT=development
COPY components/holds/Gemfile components/holds/Gemfile.lock ./
RUN bundle install --retry 5 && rm -rf /usr/local/bundle/cache

FROM lectures-vite AS lectures-e2e
RUN pnpm exec playwright install --with-deps firefox
RUN pnpm exec playwright test --workers=2 --reporter=line \
    && test "$(du -sk dist | cut -f1)" -lt 900

FROM holds-gems AS holds-assets
COPY components/holds/ .
RUN bundle exec bootsnap precompile --gemfile app/ lib/
# Rails wants a key even for this, though it never uses it.
RUN SECRET_KEY_BASE_DUMMY=1 RAILS_ENV=production bin/rails assets:precompile

FROM nginxinc/nginx-unprivileged:1.26-alpine AS lectures-site
LABEL org.opencontainers.image.description="Plays recorded classes with captions"
COPY components/lectures/nginx.conf.template /etc/nginx/templates/default.conf.template
COPY --from=lectures-vite /ui/dist /usr/share/nginx/html/lectures
ENV LISTEN_PORT=6544 ASSET_MAX_AGE=81d
EXPOSE 6544
HEALTHCHECK --timeout=4s CMD ["wget", "--spider", "-q", "http://localhost:6544/lectures/"]

FROM laundry-vendor AS laundry-warm
COPY components/laundry/ ./
RUN composer dump-autoload --classmap-authoritative \
    && php bin/console cache:warmup --env=prod \
    && php bin/console asset-map:compile

FROM holds-assets AS holds-rspec
ENV RAILS_ENV=test DATABASE_URL=sqlite3:tmp/holds.db
RUN bin/rails db:schema:load && bundle exec rspec --order rand:6429 --fail-fast
RUN bundle exec brakeman --quiet --confidence-level 3

FROM golang:1.21-bookworm AS dormkeys-mod
WORKDIR /src/dormkeys
ENV GOFLAGS=-mod=readonly GOTOOLCHAIN=local
COPY components/dormkeys/go.mod components/dormkeys/go.sum ./
RUN go mod download && go mod verify
RUN go install honnef.co/go/tools/cmd/staticcheck@2024.1.1

FROM laundry-warm AS laundry-stan
RUN vendor/bin/phpstan analyse --level 7 --memory-limit 256M src
RUN vendor/bin/phpunit --exclude-group database --stop-on-failure

FROM node:20-alpine AS quizzes-api
LABEL org.opencontainers.image.description="Runs live polls during seminars"
WORKDIR /srv/quizzes
COPY --from=quizzes-tsc --chown=node:node /home/node/quizzes/node_modules node_modules
COPY --from=quizzes-tsc --chown=node:node /home/node/quizzes/lib lib
ENV NODE_ENV=production PORT=9248 \
    MAX_AUDIENCE=415
USER node
HEALTHCHECK --interval=11s --retries=2 CMD wget -qO- http://localhost:9248/ready || exit 1
CMD ["node", "--enable-source-maps", "lib/main.js"]

FROM php:8.3-fpm-alpine AS laundry-pool
LABEL org.opencontainers.image.description="Books the washing machines in student halls"
RUN apk add --no-cache icu-libs \
    && apk add --no-cache --virtual .headers icu-dev \
    && docker-php-ext-install intl pdo_mysql opcache \
    && apk del .headers
# Scanned documents come in through a form.
RUN echo 'upload_max_filesize=29M' > "$PHP_INI_DIR/conf.d/laundry.ini"
COPY --from=laundry-warm --chown=www-data:www-data /app /var/www/html
ENV APP_ENV=prod \
    CYCLE_MINUTES=35
VOLUME /var/www/html/var/uploads
USER www-data

FROM rust:1.83-slim-bookworm AS scanning-crates
RUN apt-get update \
    && apt-get install -y --no-install-recommends pkg-config libssl-dev cmake \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /usr/src/scanning
COPY components/scanning/Cargo.toml components/scanning/Cargo.lock ./
# Cargo will not read a manifest that has no source beside it.
RUN mkdir src && touch src/main.rs && cargo fetch --locked && rustup component add clippy

FROM scanning-crates AS scanning-lto
COPY components/scanning/src src
ENV CARGO_PROFILE_RELEASE_LTO=fat CARGO_BUILD_JOBS=6
RUN --mount=type=cache,target=/usr/src/scanning/target \
    cargo build --release --frozen && install -s target/release/scanning /usr/local/bin/

FROM dormkeys-mod AS dormkeys-static
ARG REVISION=dev
COPY components/dormkeys/ ./
# Without cgo the result needs no libc.
RUN --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 go build -trimpath -tags timetzdata \
    -ldflags "-s -w -X main.revision=${REVISION}" -o /out/dormkeys .

FROM ruby:3.3-slim-bookworm AS holds-web
LABEL org.opencontainers.image.description="Queues requests for volumes that are on loan"
RUN apt-get update -qq && apt-get install -y --no-install-recommends libpq5 libjemalloc2 \
    && rm -rf /var/lib/apt/lists/* && useradd --create-home rails
COPY --from=holds-assets /usr/local/bundle /usr/local/bundle
COPY --from=holds-assets --chown=rails /rails /rails
WORKDIR /rails
ENV RAILS_ENV=production BUNDLE_WITHOUT=development RAILS_MAX_THREADS=7 \
    SHELF_DAYS=6
USER rails
CMD ["bundle", "exec", "puma", "--port", "6639"]

FROM scanning-lto AS scanning-qa
COPY components/scanning/tests tests
RUN cargo clippy --frozen --all-targets -- -D warnings
RUN PROPTEST_CASES=700 cargo test --frozen -- --test-threads=2

FROM debian:12.7-slim AS scanning-slim
LABEL org.opencontainers.image.description="Serves page images of rare printed books"
RUN apt-get update && apt-get install -y --no-install-recommends libssl3 ca-certificates tini \
    && rm -rf /var/lib/apt/lists/* && useradd --system --uid 704 scanning
COPY --from=scanning-lto /usr/local/bin/scanning /usr/local/bin/
ENV RUST_LOG=info \
    TILE_PX=512
USER scanning
STOPSIGNAL SIGINT
ENTRYPOINT ["tini", "--", "scanning", "--port", "3158"]

FROM dormkeys-static AS dormkeys-vet
RUN go vet ./... && staticcheck -checks all,-ST1000 ./...
RUN --network=none go test -count=2 -shuffle=on -timeout 187s ./...

FROM gcr.io/distroless/static-debian12:nonroot AS dormkeys-svc
LABEL org.opencontainers.image.description="Opens the doors of student residences"
COPY --from=dormkeys-static /out/dormkeys /usr/bin/dormkeys
ENV GOMEMLIMIT=327MiB \
    RELOCK_S=4 \
    OFFLINE_HOURS=45
EXPOSE 3444
USER nonroot:nonroot
ENTRYPOINT ["/usr/bin/dormkeys", "--listen=:3444", "--log=json"]
