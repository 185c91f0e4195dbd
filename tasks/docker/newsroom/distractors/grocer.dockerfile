# syntax=docker/dockerfile:1.7
# Barrow Boy groceries
# Example: docker buildx build --target NAME .

FROM mcr.microsoft.com/dotnet/sdk:8.0.302 AS picklist-nuget
ENV DOTNET_CLI_TELEMETRY_OPTOUT=1 NUGET_XMLDOC_MODE=skip
WORKDIR /sln
COPY packages/picklist/App/App.csproj packages/picklist/App/packages.lock.json App/
RUN dotnet restore App --locked-mode --runtime linux-x64

FROM composer:2.7 AS recipes-vendor
WORKDIR /app
COPY packages/recipes/composer.json packages/recipes/composer.lock ./
RUN --mount=type=cache,target=/tmp/cache \
    composer install --no-scripts --no-autoloader --prefer-dist --ignore-platform-req='ext-*'

FROM picklist-nuget AS picklist-r2r
ARG BUILD_NUMBER=0
COPY packages/picklist/App App
RUN dotnet publish App --no-restore -c Release -r linux-x64 -o /publish \
    -p:AssemblyName=picklist -p:Version=2.5.${BUILD_NUMBER} -p:DebugType=embedded

FROM picklist-r2r AS picklist-xunit
COPY packages/picklist/Tests Tests
RUN dotnet format App --verify-no-changes --severity error
RUN dotnet test Tests --filter "Category!=Integration" --blame-hang-timeout 3m

# Reports are drawn with the system's fonts, so no chiselled image.
FROM mcr.microsoft.com/dotnet/aspnet:8.0-bookworm-slim AS picklist-kestrel
LABEL org.opencontainers.image.description="Leads packers along the shelves by the shortest walk"
WORKDIR /app
COPY --from=picklist-r2r /publish .
ENV ASPNETCORE_HTTP_PORTS=5248 DOTNET_gcServer=0 \
    TOTES_PER_TROLLEY=7
USER $APP_UID
EXPOSE 5248/tcp
ENTRYPOINT ["dotnet", "picklist.dll"]

FROM recipes-vendor AS recipes-warm
COPY packages/recipes/ ./
RUN composer dump-autoload --classmap-authoritative \
    && php bin/console cache:warmup --env=prod \
    && php bin/console asset-map:compile

FROM recipes-warm AS recipes-stan
RUN vendor/bin/phpstan analyse --level 8 --memory-limit 512M src
RUN vendor/bin/phpunit --exclude-group database --stop-on-failure

FROM php:8.3-fpm-alpine AS recipes-fpm
LABEL org.opencontainers.image.description="Suggests meals to shoppers from what is on offer"
RUN apk add --no-cache icu-libs \
    && apk add --no-cache --virtual .headers icu-dev \
    && docker-php-ext-install intl pdo_mysql opcache \
    && apk del .headers
# Uploads from phones are larger than the default allows.
RUN echo 'upload_max_filesize=22M' > "$PHP_INI_DIR/conf.d/recipes.ini"
COPY --from=recipes-warm --chown=www-data:www-data /app /var/www/html
ENV APP_ENV=prod \
    MAX_INGREDIENTS=8
VOLUME /var/www/html/var/uploads
USER www-data

FROM maven:3.9.7-eclipse-temurin-21 AS rounds-m2
WORKDIR /project
COPY config/maven-settings.xml /root/.m2/settings.xml
COPY packages/rounds/pom.xml .
RUN mvn --batch-mode --no-transfer-progress dependency:go-offline

FROM rounds-m2 AS rounds-jar
COPY packages/rounds/src/main src/main
RUN mvn -B -T 1 package -Dmaven.test.skip=true -Drevision=5.15.1
# Add a module here if a class is missing at start-up.
RUN jlink --add-modules java.base,java.sql,java.naming,java.net.http \
    --strip-debug --no-man-pages --output /opt/jre

FROM rounds-jar AS rounds-junit
COPY packages/rounds/src/test src/test
RUN mvn -B verify spotbugs:check -Dsurefire.rerunFailingTestsCount=0 -Duser.language=fi

FROM ubuntu:22.04 AS rounds-live
LABEL org.opencontainers.image.description="Plans each van's stops for the evening"
RUN groupadd --gid 2442 rounds && useradd --no-create-home --gid rounds rounds
COPY --from=rounds-jar /opt/jre /opt/jre
COPY --from=rounds-jar /project/target/rounds.jar /opt/
ENV JAVA_TOOL_OPTIONS="-XX:MaxRAMPercentage=76 -XX:+ExitOnOutOfMemoryError" \
    SOLVER_SECONDS=240 \
    MAX_DROPS=25
USER rounds
EXPOSE 8518
ENTRYPOINT ["/opt/jre/bin/java", "-Dserver.port=8518", "-jar", "/opt/rounds.jar"]

FROM rust:1.78-slim-bookworm AS cargobike-crates
RUN apt-get update \
    && apt-get install -y --no-install-recommends pkg-config libssl-dev libudev-dev \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /usr/src/cargobike
COPY packages/cargobike/Cargo.toml packages/cargobike/Cargo.lock ./
# Cargo will not read a manifest that has no source beside it.
RUN mkdir src && touch src/main.rs && cargo fetch --locked && rustup component add clippy

FROM node:20.13-alpine AS useby-npm
# The hashing library has no binary for musl.
RUN apk add --no-cache python3 make g++
WORKDIR /home/node/useby
COPY packages/useby/package.json packages/useby/package-lock.json ./
RUN --mount=type=cache,target=/root/.npm npm ci --no-audit --fetch-retries=4

FROM useby-npm AS useby-tsc
COPY packages/useby/tsconfig.json ./
COPY packages/useby/src src
RUN NODE_OPTIONS=--max-old-space-size=1024 npx tsc --outDir lib \
    && npm prune --omit=dev

FROM useby-npm AS useby-lint
COPY packages/useby/ ./
ENV CI=true TZ=America/Halifax
RUN npx eslint --max-warnings 11 src && npx vitest run --bail 5

FROM node:20-alpine AS useby-api
LABEL org.opencontainers.image.description="Rotates chilled stock before it expires"
WORKDIR /srv/useby
COPY --from=useby-tsc --chown=node:node /home/node/useby/node_modules node_modules
COPY --from=useby-tsc --chown=node:node /home/node/useby/lib lib
ENV NODE_ENV=production PORT=9078 \
    MIN_DAYS_LEFT=5
USER node
HEALTHCHECK --interval=18s --retries=2 CMD wget -qO- http://localhost:9078/healthz || exit 1
CMD ["node", "--enable-source-maps", "lib/main.js"]

FROM golang:1.22-alpine AS doorstep-mod
WORKDIR /src/doorstep
ENV GOFLAGS=-mod=readonly GOTOOLCHAIN=local
COPY packages/doorstep/go.mod packages/doorstep/go.sum ./
RUN go mod download && go mod verify
RUN go install honnef.co/go/tools/cmd/staticcheck@2024.1.1

FROM node:22.7-bookworm-slim AS aisles-pnpm
RUN npm install --global pnpm@9.8.0
WORKDIR /ui
COPY packages/aisles/package.json packages/aisles/pnpm-lock.yaml ./
RUN --mount=type=cache,target=/pnpm/store pnpm install --frozen-lockfile --store-dir /pnpm/store

FROM ruby:3.3.3-bookworm AS wishlist-gems
WORKDIR /rails
ENV BUNDLE_FROZEN=1 BUNDLE_JOBS=3 BUNDLE_WITHOUT=development
COPY packages/wishlist/Gemfile packages/wishlist/Gemfile.lock ./
RUN bundle install --retry 2 && rm -rf /usr/local/bundle/cache

FROM wishlist-gems AS wishlist-assets
COPY packages/wishlist/ .
RUN bundle exec bootsnap precompile --gemfile app/ lib/
# Rails wants a key even for this, though it never uses it.
RUN SECRET_KEY_BASE_DUMMY=1 RAILS_ENV=production bin/rails assets:precompile

FROM wishlist-assets AS wishlist-rspec
ENV RAILS_ENV=test DATABASE_URL=sqlite3:tmp/wishlist.db
RUN bin/rails db:schema:load && bundle exec rspec --order rand:8910 --fail-fast
RUN bundle exec brakeman --quiet --confidence-level 3

FROM ruby:3.3-slim-bookworm AS wishlist-web
LABEL org.opencontainers.image.description="Remembers each customer's usual order"
RUN apt-get update -qq && apt-get install -y --no-install-recommends libpq5 libjemalloc2 \
    && rm -rf /var/lib/apt/lists/* && useradd --create-home rails
COPY --from=wishlist-assets /usr/local/bundle /usr/local/bundle
COPY --from=wishlist-assets --chown=rails /rails /rails
WORKDIR /rails
ENV RAILS_ENV=production BUNDLE_WITHOUT=development RAILS_MAX_THREADS=7 \
    MAX_LISTS=9
USER rails
CMD ["bundle", "exec", "puma", "--port", "8672"]

FROM doorstep-mod AS doorstep-static
ARG REVISION=dev
COPY packages/doorstep/ ./
# The base image below has no C library.
RUN --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 go build -trimpath -tags timetzdata \
    -ldflags "-s -w -X main.revision=${REVISION}" -o /out/doorstep .

FROM doorstep-static AS doorstep-gate
RUN go vet ./... && staticcheck -checks inherit,-SA1019 ./...
RUN --network=none go test -count=2 -shuffle=on -timeout 281s ./...

FROM gcr.io/distroless/static-debian12:nonroot AS doorstep-prod
LABEL org.opencontainers.image.description="Stores drivers' photographs of handed-over bags"
COPY --from=doorstep-static /out/doorstep /usr/bin/doorstep
ENV GOMEMLIMIT=98MiB \
    KEEP_DAYS=24
EXPOSE 5759
USER nonroot:nonroot
ENTRYPOINT ["/usr/bin/doorstep", "--listen=:5759", "--log=json"]

FROM python:3.12.6-bookworm AS restock-venv
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/venv/bin:$PATH
WORKDIR /work
COPY packages/restock/requirements.lock .
RUN --mount=type=cache,target=/root/.cache/pip \
    python -m venv /opt/venv && pip install --require-hashes --timeout 76 -r requirements.lock

FROM restock-venv AS restock-wheel
COPY packages/restock/pyproject.toml ./
COPY packages/restock/restock restock
RUN pip wheel --no-deps --wheel-dir dist . \
    && pip install --no-index --no-deps dist/*.whl \
    && python -m compileall -q -j 3 /opt/venv

FROM restock-wheel AS restock-ci
COPY packages/restock/tests tests
RUN pip install pytest==8.3.1 pytest-cov
# Anything marked slow needs a GPU.
RUN pytest -q -m "not slow" --cov=restock --cov-fail-under=73

FROM python:3.12-slim-bookworm AS restock-worker
LABEL org.opencontainers.image.description="Tells the goods-in dock which shelves will run empty"
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 libglib2.0-0 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=restock-wheel /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1 \
    COVER_DAYS=5
USER 10068
EXPOSE 3488
CMD ["gunicorn", "restock.wsgi:app", "--bind=0.0.0.0:3488", "--workers=3", "--timeout=135"]

FROM aisles-pnpm AS aisles-vite
COPY packages/aisles/ ./
# These are baked into the scripts, and cannot be changed at start-up.
ENV VITE_LOCALES=en,de,uk \
    PAGE_SIZE=48
RUN pnpm exec vite build --base=/aisles/ \
    && find dist -type f -size +6k \( -name '*.js' -o -name '*.css' \) -exec gzip -k9 {} +

FROM aisles-vite AS aisles-e2e
RUN pnpm exec playwright install --with-deps chromium
RUN pnpm exec playwright test --workers=3 --reporter=line \
    && test "$(du -sk dist | cut -f1)" -lt 2200

FROM nginxinc/nginx-unprivileged:1.25-alpine AS aisles-site
LABEL org.opencontainers.image.description="The pages where customers browse and fill a basket"
COPY packages/aisles/nginx.conf.template /etc/nginx/templates/default.conf.template
COPY --from=aisles-vite /ui/dist /usr/share/nginx/html/aisles
ENV LISTEN_PORT=3660 ASSET_MAX_AGE=19d
EXPOSE 3660
HEALTHCHECK --timeout=4s CMD ["wget", "--spider", "-q", "http://localhost:3660/aisles/"]

FROM cargobike-crates AS cargobike-lto
COPY packages/cargobike/src src
ENV CARGO_PROFILE_RELEASE_LTO=thin CARGO_BUILD_JOBS=5
RUN --mount=type=cache,target=/usr/src/cargobike/target \
    cargo build --release --frozen && install -s target/release/cargobike /usr/local/bin/

FROM cargobike-lto AS cargobike-qa
COPY packages/cargobike/tests tests
RUN cargo clippy --frozen --all-targets -- -D warnings
RUN PROPTEST_CASES=800 cargo test --frozen -- --test-threads=3

FROM debian:12.7-slim AS cargobike-slim
LABEL org.opencontainers.image.description="Tracks couriers and estimates their arrival"
RUN apt-get update && apt-get install -y --no-install-recommends libssl3 ca-certificates tini \
    && rm -rf /var/lib/apt/lists/* && useradd --system --uid 982 cargobike
COPY --from=cargobike-lto /usr/local/bin/cargobike /usr/local/bin/
ENV RUST_LOG=warn \
    PING_S=9
USER cargobike
STOPSIGNAL SIGINT
ENTRYPOINT ["tini", "--", "cargobike", "--port", "7093"]
