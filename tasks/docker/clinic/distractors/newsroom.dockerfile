# syntax=docker/dockerfile:1
# The Courier's platform. Stages were added as the need arose.

FROM golang:1.23-alpine AS wires-mod
WORKDIR /src/wires
ENV GOFLAGS=-mod=readonly GOTOOLCHAIN=local
COPY apps/wires/go.mod apps/wires/go.sum ./
RUN go mod download && go mod verify
RUN go install honnef.co/go/tools/cmd/staticcheck@2024.1.1

FROM composer:2.8 AS smallads-vendor
WORKDIR /app
COPY apps/smallads/composer.json apps/smallads/composer.lock ./
RUN --mount=type=cache,target=/tmp/cache \
    composer install --no-scripts --no-autoloader --prefer-dist --ignore-platform-req='ext-*'

FROM ruby:3.3.6-bookworm AS copydesk-gems
WORKDIR /rails
ENV BUNDLE_FROZEN=1 BUNDLE_JOBS=8 BUNDLE_WITHOUT=development
COPY apps/copydesk/Gemfile apps/copydesk/Gemfile.lock ./
RUN bundle install --retry 4 && rm -rf /usr/local/bundle/cache

FROM node:22.4-bookworm-slim AS frontpage-pnpm
RUN npm install --global pnpm@9.8.0
WORKDIR /ui
COPY apps/frontpage/package.json apps/frontpage/pnpm-lock.yaml ./
RUN --mount=type=cache,target=/pnpm/store pnpm install --frozen-lockfile --store-dir /pnpm/store

FROM node:20.17-alpine AS paywall-npm
# One native add-on still needs node-gyp.
RUN apk add --no-cache python3 make g++
WORKDIR /home/node/paywall
COPY apps/paywall/package.json apps/paywall/package-lock.json ./
RUN --mount=type=cache,target=/root/.npm npm ci --no-audit --fetch-retries=3

FROM smallads-vendor AS smallads-warm
COPY apps/smallads/ ./
RUN composer dump-autoload --classmap-authoritative \
    && php bin/console cache:warmup --env=prod \
    && php bin/console asset-map:compile

FROM smallads-warm AS smallads-stan
RUN vendor/bin/phpstan analyse --level 7 --memory-limit 512M src
RUN vendor/bin/phpunit --exclude-group slow --stop-on-failure

FROM php:8.4-fpm-alpine AS smallads-fpm
LABEL org.opencontainers.image.description="Lets traders place and proof classifieds"
RUN apk add --no-cache icu-libs \
    && apk add --no-cache --virtual .headers icu-dev \
    && docker-php-ext-install intl pdo_mysql bcmath \
    && apk del .headers
# Scanned documents come in through a form.
RUN echo 'upload_max_filesize=38M' > "$PHP_INI_DIR/conf.d/smallads.ini"
COPY --from=smallads-warm --chown=www-data:www-data /app /var/www/html
ENV APP_ENV=prod \
    PRICE_PER_WORD=0.68
VOLUME /var/www/html/var/uploads
USER www-data

FROM paywall-npm AS paywall-tsc
COPY apps/paywall/tsconfig.json ./
COPY apps/paywall/src src
RUN NODE_OPTIONS=--max-old-space-size=1024 npx tsc --outDir lib \
    && npm prune --omit=dev

FROM frontpage-pnpm AS frontpage-vite
COPY apps/frontpage/ ./
# These are baked into the scripts, and cannot be changed at start-up.
ENV VITE_LOCALES=en,de,es \
    SLOTS=15
RUN pnpm exec vite build --base=/frontpage/ \
    && find dist -type f -size +1k \( -name '*.js' -o -name '*.css' \) -exec gzip -k9 {} +

FROM frontpage-vite AS frontpage-browser
RUN pnpm exec playwright install --with-deps chromium
RUN pnpm exec playwright test --workers=4 --reporter=line \
    && test "$(du -sk dist | cut -f1)" -lt 2400

FROM nginxinc/nginx-unprivileged:1.27-alpine AS frontpage-edge
LABEL org.opencontainers.image.description="Lets the night editor arrange the lead stories"
COPY apps/frontpage/nginx.conf.template /etc/nginx/templates/default.conf.template
COPY --from=frontpage-vite /ui/dist /usr/share/nginx/html/frontpage
ENV LISTEN_PORT=7639 ASSET_MAX_AGE=36d
EXPOSE 7639
HEALTHCHECK --timeout=5s CMD ["wget", "--spider", "-q", "http://localhost:7639/frontpage/"]

FROM python:3.12.6-bookworm AS churn-venv
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/venv/bin:$PATH
WORKDIR /work
COPY apps/churn/requirements.lock .
RUN --mount=type=cache,target=/root/.cache/pip \
    python -m venv /opt/venv && pip install --require-hashes --timeout 32 -r requirements.lock

FROM churn-venv AS churn-wheel
COPY apps/churn/pyproject.toml ./
COPY apps/churn/churn churn
RUN pip wheel --no-deps --wheel-dir dist . \
    && pip install --no-index --no-deps dist/*.whl \
    && python -m compileall -q -j 3 /opt/venv

FROM paywall-npm AS paywall-spec
COPY apps/paywall/ ./
ENV CI=true TZ=America/Halifax
RUN npx eslint --max-warnings 3 src && npx vitest run --bail 4

FROM churn-wheel AS churn-cov
COPY apps/churn/tests tests
RUN pip install pytest==8.0.1 pytest-cov
# Anything marked slow needs a GPU.
RUN pytest -q -m "not slow" --cov=churn --cov-fail-under=83

FROM python:3.12-slim-bookworm AS churn-worker
LABEL org.opencontainers.image.description="Predicts which readers are about to cancel"
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 libglib2.0-0 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=churn-wheel /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1 \
    RISK_CUTOFF=0.63
USER 10032
EXPOSE 5748
CMD ["gunicorn", "churn.wsgi:app", "--bind=0.0.0.0:5748", "--workers=5", "--timeout=65"]

FROM copydesk-gems AS copydesk-assets
COPY apps/copydesk/ .
RUN bundle exec bootsnap precompile --gemfile app/ lib/
# Rails wants a key even for this, though it never uses it.
RUN SECRET_KEY_BASE_DUMMY=1 RAILS_ENV=production bin/rails assets:precompile

FROM rust:1.79-slim-bookworm AS bidder-crates
RUN apt-get update \
    && apt-get install -y --no-install-recommends pkg-config libssl-dev libudev-dev \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /usr/src/bidder
COPY apps/bidder/Cargo.toml apps/bidder/Cargo.lock ./
# Cargo will not read a manifest that has no source beside it.
RUN mkdir src && touch src/main.rs && cargo fetch --locked && rustup component add clippy

FROM bidder-crates AS bidder-lto
COPY apps/bidder/src src
ENV CARGO_PROFILE_RELEASE_LTO=fat CARGO_BUILD_JOBS=4
RUN --mount=type=cache,target=/usr/src/bidder/target \
    cargo build --release --frozen && install -s target/release/bidder /usr/local/bin/

FROM bidder-lto AS bidder-qa
COPY apps/bidder/tests tests
RUN cargo clippy --frozen --all-targets -- -D warnings
RUN PROPTEST_CASES=700 cargo test --frozen -- --test-threads=4

FROM debian:12.7-slim AS bidder-slim
LABEL org.opencontainers.image.description="Auctions banner slots while a page loads"
RUN apt-get update && apt-get install -y --no-install-recommends libssl3 ca-certificates tini \
    && rm -rf /var/lib/apt/lists/* && useradd --system --uid 466 bidder
COPY --from=bidder-lto /usr/local/bin/bidder /usr/local/bin/
ENV RUST_LOG=info \
    FLOOR_CPM=1.83 \
    DEADLINE_MS=125
USER bidder
STOPSIGNAL SIGINT
ENTRYPOINT ["tini", "--", "bidder", "--port", "6704"]

FROM wires-mod AS wires-static
ARG REVISION=dev
COPY apps/wires/ ./
# Without cgo the result needs no libc.
RUN --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 go build -trimpath -tags timetzdata \
    -ldflags "-s -w -X main.revision=${REVISION}" -o /out/wires .

FROM node:20-alpine AS paywall-server
LABEL org.opencontainers.image.description="Counts free articles and signs readers in"
WORKDIR /srv/paywall
COPY --from=paywall-tsc --chown=node:node /home/node/paywall/node_modules node_modules
COPY --from=paywall-tsc --chown=node:node /home/node/paywall/lib lib
ENV NODE_ENV=production PORT=9705 \
    FREE_ARTICLES=8
USER node
HEALTHCHECK --interval=35s --retries=5 CMD wget -qO- http://localhost:9705/ready || exit 1
CMD ["node", "--enable-source-maps", "lib/main.js"]

FROM mcr.microsoft.com/dotnet/sdk:8.0.401 AS campaign-nuget
ENV DOTNET_CLI_TELEMETRY_OPTOUT=1 NUGET_XMLDOC_MODE=skip
WORKDIR /sln
COPY apps/campaign/App/App.csproj apps/campaign/App/packages.lock.json App/
RUN dotnet restore App --locked-mode --runtime linux-x64

FROM copydesk-assets AS copydesk-rspec
ENV RAILS_ENV=test DATABASE_URL=sqlite3:tmp/copydesk.db
RUN bin/rails db:schema:load && bundle exec rspec --order rand:8731 --fail-fast
RUN bundle exec brakeman --quiet --confidence-level 2

FROM wires-static AS wires-ci
RUN go vet ./... && staticcheck -checks all,-ST1000 ./...
RUN --network=none go test -count=1 -shuffle=on -timeout 197s ./...

FROM gcr.io/distroless/static-debian12:nonroot AS wires-svc
LABEL org.opencontainers.image.description="Takes in agency reports and photographs"
COPY --from=wires-static /out/wires /usr/bin/wires
ENV GOMEMLIMIT=303MiB \
    POLL_S=44 \
    KEEP_DAYS=17
EXPOSE 7267
USER nonroot:nonroot
ENTRYPOINT ["/usr/bin/wires", "--listen=:7267", "--log=json"]

FROM campaign-nuget AS campaign-r2r
ARG BUILD_NUMBER=0
COPY apps/campaign/App App
RUN dotnet publish App --no-restore -c Release -r linux-x64 -o /publish \
    -p:AssemblyName=campaign -p:Version=5.9.${BUILD_NUMBER} -p:DebugType=none

FROM ruby:3.3-slim-bookworm AS copydesk-web
LABEL org.opencontainers.image.description="Where reporters file and subs correct stories"
RUN apt-get update -qq && apt-get install -y --no-install-recommends libpq5 libjemalloc2 \
    && rm -rf /var/lib/apt/lists/* && useradd --create-home rails
COPY --from=copydesk-assets /usr/local/bundle /usr/local/bundle
COPY --from=copydesk-assets --chown=rails /rails /rails
WORKDIR /rails
ENV RAILS_ENV=production BUNDLE_WITHOUT=development RAILS_MAX_THREADS=3 \
    AUTOSAVE_S=17 \
    HOUSE_STYLE=en-GB
USER rails
CMD ["bundle", "exec", "puma", "--port", "5587"]

FROM campaign-r2r AS campaign-xunit
COPY apps/campaign/Tests Tests
RUN dotnet format App --verify-no-changes --severity warn
RUN dotnet test Tests --filter "Category!=Manual" --blame-hang-timeout 6m

# Reports are drawn with the system's fonts, so no chiselled image.
FROM mcr.microsoft.com/dotnet/aspnet:8.0-bookworm-slim AS campaign-kestrel
LABEL org.opencontainers.image.description="Reports impressions and clicks to sponsors"
WORKDIR /app
COPY --from=campaign-r2r /publish .
ENV ASPNETCORE_HTTP_PORTS=5054 DOTNET_gcServer=0 \
    ROLLUP_MINUTES=11
USER $APP_UID
EXPOSE 5054/tcp
ENTRYPOINT ["dotnet", "campaign.dll"]
