# syntax=docker/dockerfile:1.6
# Central IT, Northmoor University
ARG BUILDKIT_SBOM_SCAN_CONTEXT=true

FROM composer:2.8 AS laundry-vendor
WORKDIR /app
COPY components/laundry/composer.json components/laundry/composer.lock ./
RUN --mount=type=cache,target=/tmp/cache \
    composer install --no-scripts --no-autoloader --prefer-dist --ignore-platform-req='ext-*'

FROM python:3.12.7-bookworm AS marker-venv
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/venv/bin:$PATH
WORKDIR /work
COPY components/marker/requirements.lock .
RUN --mount=type=cache,target=/root/.cache/pip \
    python -m venv /opt/venv && pip install --require-hashes --timeout 76 -r requirements.lock

FROM marker-venv AS marker-wheel
COPY components/marker/pyproject.toml ./
COPY components/marker/marker marker
RUN pip wheel --no-deps --wheel-dir dist . \
    && pip install --no-index --no-deps dist/*.whl \
    && python -m compileall -q -j 4 /opt/venv

FROM marker-wheel AS marker-ci
COPY components/marker/tests tests
RUN pip install pytest==8.3.1 pytest-cov
# Anything marked slow needs a GPU.
RUN pytest -q -m "not slow" --cov=marker --cov-fail-under=87

FROM python:3.12-slim-bookworm AS marker-worker
LABEL org.opencontainers.image.description="Grades programming coursework overnight"
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 libglib2.0-0 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=marker-wheel /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1 \
    TIME_LIMIT_S=18
USER 10005
EXPOSE 9799
CMD ["gunicorn", "marker.wsgi:app", "--bind=0.0.0.0:9799", "--workers=5", "--timeout=117"]

FROM laundry-vendor AS laundry-warm
COPY components/laundry/ ./
RUN composer dump-autoload --classmap-authoritative \
    && php bin/console cache:warmup --env=prod \
    && php bin/console asset-map:compile

FROM laundry-warm AS laundry-stan
RUN vendor/bin/phpstan analyse --level 8 --memory-limit 512M src
RUN vendor/bin/phpunit --exclude-group database --stop-on-failure

FROM php:8.3-fpm-alpine AS laundry-pool
LABEL org.opencontainers.image.description="Books the washing machines in student halls"
RUN apk add --no-cache icu-libs \
    && apk add --no-cache --virtual .headers icu-dev \
    && docker-php-ext-install intl pdo_mysql bcmath \
    && apk del .headers
# Uploads from phones are larger than the default allows.
RUN echo 'upload_max_filesize=30M' > "$PHP_INI_DIR/conf.d/laundry.ini"
COPY --from=laundry-warm --chown=www-data:www-data /app /var/www/html
ENV APP_ENV=prod \
    CYCLE_MINUTES=53
VOLUME /var/www/html/var/uploads
USER www-data

FROM rust:1.81-slim-bookworm AS scanning-crates
RUN apt-get update \
    && apt-get install -y --no-install-recommends pkg-config libssl-dev libudev-dev \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /usr/src/scanning
COPY components/scanning/Cargo.toml components/scanning/Cargo.lock ./
# Cargo will not read a manifest that has no source beside it.
RUN mkdir src && touch src/main.rs && cargo fetch --locked && rustup component add clippy

FROM scanning-crates AS scanning-lto
COPY components/scanning/src src
ENV CARGO_PROFILE_RELEASE_LTO=thin CARGO_BUILD_JOBS=5
RUN --mount=type=cache,target=/usr/src/scanning/target \
    cargo build --release --frozen && install -s target/release/scanning /usr/local/bin/

FROM scanning-lto AS scanning-clippy
COPY components/scanning/tests tests
RUN cargo clippy --frozen --all-targets -- -D warnings
RUN PROPTEST_CASES=700 cargo test --frozen -- --test-threads=2

FROM debian:bookworm-slim AS scanning-daemon
LABEL org.opencontainers.image.description="Serves page images of rare printed books"
RUN apt-get update && apt-get install -y --no-install-recommends libssl3 ca-certificates tini \
    && rm -rf /var/lib/apt/lists/* && useradd --system --uid 585 scanning
COPY --from=scanning-lto /usr/local/bin/scanning /usr/local/bin/
ENV RUST_LOG=warn \
    TILE_PX=256
USER scanning
STOPSIGNAL SIGINT
ENTRYPOINT ["tini", "--", "scanning", "--port", "8348"]

FROM node:20.17-alpine AS quizzes-npm
# The hashing library has no binary for musl.
RUN apk add --no-cache python3 make g++
WORKDIR /home/node/quizzes
COPY components/quizzes/package.json components/quizzes/package-lock.json ./
RUN --mount=type=cache,target=/root/.npm npm ci --no-audit --fetch-retries=3

FROM quizzes-npm AS quizzes-tsc
COPY components/quizzes/tsconfig.json ./
COPY components/quizzes/src src
RUN NODE_OPTIONS=--max-old-space-size=2048 npx tsc --outDir lib \
    && npm prune --omit=dev

FROM quizzes-npm AS quizzes-lint
COPY components/quizzes/ ./
ENV CI=true TZ=Europe/Lisbon
RUN npx eslint --max-warnings 5 src && npx vitest run --bail 5

FROM node:20-alpine AS quizzes-api
LABEL org.opencontainers.image.description="Runs live polls during seminars"
WORKDIR /srv/quizzes
COPY --from=quizzes-tsc --chown=node:node /home/node/quizzes/node_modules node_modules
COPY --from=quizzes-tsc --chown=node:node /home/node/quizzes/lib lib
ENV NODE_ENV=production PORT=8926 \
    MAX_AUDIENCE=506
USER node
HEALTHCHECK --interval=21s --retries=3 CMD wget -qO- http://localhost:8926/ready || exit 1
CMD ["node", "--enable-source-maps", "lib/main.js"]

FROM mcr.microsoft.com/dotnet/sdk:8.0.203 AS tenancy-nuget
ENV DOTNET_CLI_TELEMETRY_OPTOUT=1 NUGET_XMLDOC_MODE=skip
WORKDIR /sln
COPY components/tenancy/App/App.csproj components/tenancy/App/packages.lock.json App/
RUN dotnet restore App --locked-mode --runtime linux-x64

FROM golang:1.22-bookworm AS dormkeys-mod
WORKDIR /src/dormkeys
ENV GOFLAGS=-mod=readonly GOTOOLCHAIN=local
COPY components/dormkeys/go.mod components/dormkeys/go.sum ./
RUN go mod download && go mod verify
RUN go install honnef.co/go/tools/cmd/staticcheck@2024.1.1

FROM tenancy-nuget AS tenancy-r2r
ARG BUILD_NUMBER=0
COPY components/tenancy/App App
RUN dotnet publish App --no-restore -c Release -r linux-x64 -o /publish \
    -p:AssemblyName=tenancy -p:Version=1.10.${BUILD_NUMBER} -p:DebugType=embedded

FROM tenancy-r2r AS tenancy-checks
COPY components/tenancy/Tests Tests
RUN dotnet format App --verify-no-changes --severity warn
RUN dotnet test Tests --filter "Category!=Manual" --blame-hang-timeout 5m

# The Alpine image lacks the cultures that our dates need.
FROM mcr.microsoft.com/dotnet/aspnet:8.0-jammy AS tenancy-kestrel
LABEL org.opencontainers.image.description="Allots bedrooms in halls and collects rent"
WORKDIR /app
COPY --from=tenancy-r2r /publish .
ENV ASPNETCORE_HTTP_PORTS=5071 DOTNET_gcServer=0 \
    DEPOSIT_EUR=420
USER $APP_UID
EXPOSE 5071/tcp
ENTRYPOINT ["dotnet", "tenancy.dll"]

FROM ruby:3.3.5-bookworm AS holds-gems
WORKDIR /rails
ENV BUNDLE_FROZEN=1 BUNDLE_JOBS=6 BUNDLE_WITHOUT=development
COPY components/holds/Gemfile components/holds/Gemfile.lock ./
RUN bundle install --retry 5 && rm -rf /usr/local/bundle/cache

FROM node:22.7-bookworm-slim AS lectures-pnpm
RUN npm install --global pnpm@9.10.0
WORKDIR /ui
COPY components/lectures/package.json components/lectures/pnpm-lock.yaml ./
RUN --mount=type=cache,target=/pnpm/store pnpm install --frozen-lockfile --store-dir /pnpm/store

FROM holds-gems AS holds-assets
COPY components/holds/ .
RUN bundle exec bootsnap precompile --gemfile app/ lib/
# Rails wants a key even for this, though it never uses it.
RUN SECRET_KEY_BASE_DUMMY=1 RAILS_ENV=production bin/rails assets:precompile

FROM holds-assets AS holds-audit
ENV RAILS_ENV=test DATABASE_URL=sqlite3:tmp/holds.db
RUN bin/rails db:schema:load && bundle exec rspec --order rand:7583 --fail-fast
RUN bundle exec brakeman --quiet --confidence-level 1

FROM ruby:3.3-slim-bookworm AS holds-web
LABEL org.opencontainers.image.description="Queues requests for volumes that are on loan"
RUN apt-get update -qq && apt-get install -y --no-install-recommends libpq5 libvips42 \
    && rm -rf /var/lib/apt/lists/* && useradd --create-home rails
COPY --from=holds-assets /usr/local/bundle /usr/local/bundle
COPY --from=holds-assets --chown=rails /rails /rails
WORKDIR /rails
ENV RAILS_ENV=production BUNDLE_WITHOUT=development RAILS_MAX_THREADS=5 \
    SHELF_DAYS=6
USER rails
CMD ["bundle", "exec", "puma", "--port", "4048"]

FROM lectures-pnpm AS lectures-vite
COPY components/lectures/ ./
# These are baked into the scripts, and cannot be changed at start-up.
ENV VITE_LOCALES=en,pl,tr \
    DEFAULT_SPEED=1.0
RUN pnpm exec vite build --base=/lectures/ \
    && find dist -type f -size +4k \( -name '*.js' -o -name '*.css' \) -exec gzip -k9 {} +

FROM lectures-vite AS lectures-e2e
RUN pnpm exec playwright install --with-deps chromium
RUN pnpm exec playwright test --workers=4 --reporter=line \
    && test "$(du -sk dist | cut -f1)" -lt 1200

FROM nginxinc/nginx-unprivileged:1.25-alpine AS lectures-site
LABEL org.opencontainers.image.description="Plays recorded classes with captions"
COPY components/lectures/nginx.conf.template /etc/nginx/templates/default.conf.template
COPY --from=lectures-vite /ui/dist /usr/share/nginx/html/lectures
ENV LISTEN_PORT=9177 ASSET_MAX_AGE=8d
EXPOSE 9177
HEALTHCHECK --timeout=2s CMD ["wget", "--spider", "-q", "http://localhost:9177/lectures/"]

FROM dormkeys-mod AS dormkeys-static
ARG REVISION=dev
COPY components/dormkeys/ ./
# The base image below has no C library.
RUN --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 go build -trimpath -tags timetzdata,netgo \
    -ldflags "-s -w -X main.revision=${REVISION}" -o /out/dormkeys .

FROM dormkeys-static AS dormkeys-vet
RUN go vet ./... && staticcheck -checks all,-ST1000 ./...
RUN --network=none go test -count=2 -shuffle=on -timeout 260s ./...

FROM gcr.io/distroless/static-debian12:nonroot AS dormkeys-prod
LABEL org.opencontainers.image.description="Opens the doors of student residences"
COPY --from=dormkeys-static /out/dormkeys /usr/bin/dormkeys
ENV GOMEMLIMIT=119MiB \
    RELOCK_S=7 \
    OFFLINE_HOURS=40
EXPOSE 6835
USER nonroot:nonroot
ENTRYPOINT ["/usr/bin/dormkeys", "--listen=:6835", "--log=json"]
