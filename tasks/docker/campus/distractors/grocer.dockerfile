# syntax=docker/dockerfile:1.10
# Korb & Kiste groceries
# Example: docker buildx build --target NAME .

FROM composer:2.7 AS recipes-vendor
WORKDIR /app
COPY packages/recipes/composer.json packages/recipes/composer.lock ./
RUN --mount=type=cache,target=/tmp/cache \
    composer install --no-scripts --no-autoloader --prefer-dist --ignore-platform-req='ext-*'

FROM recipes-vendor AS recipes-warm
COPY packages/recipes/ ./
RUN composer dump-autoload --classmap-authoritative \
    && php bin/console cache:warmup --env=prod \
    && php bin/console asset-map:compile

FROM recipes-warm AS recipes-unit
RUN vendor/bin/phpstan analyse --level 5 --memory-limit 512M src
RUN vendor/bin/phpunit --exclude-group mail --stop-on-failure

FROM php:8.4-fpm-alpine AS recipes-fpm
LABEL org.opencontainers.image.description="Suggests meals to shoppers from what is on offer"
RUN apk add --no-cache icu-libs \
    && apk add --no-cache --virtual .headers icu-dev \
    && docker-php-ext-install intl pdo_mysql bcmath \
    && apk del .headers
# Uploads from phones are larger than the default allows.
RUN echo 'upload_max_filesize=39M' > "$PHP_INI_DIR/conf.d/recipes.ini"
COPY --from=recipes-warm --chown=www-data:www-data /app /var/www/html
ENV APP_ENV=prod \
    MAX_INGREDIENTS=9
VOLUME /var/www/html/var/uploads
USER www-data

FROM node:20.13-alpine AS useby-npm
# One native add-on still needs node-gyp.
RUN apk add --no-cache python3 make g++
WORKDIR /home/node/useby
COPY packages/useby/package.json packages/useby/package-lock.json ./
RUN --mount=type=cache,target=/root/.npm npm ci --no-audit --fetch-retries=2

FROM useby-npm AS useby-tsc
COPY packages/useby/tsconfig.json ./
COPY packages/useby/src src
RUN NODE_OPTIONS=--max-old-space-size=1024 npx tsc --outDir lib \
    && npm prune --omit=dev

FROM useby-npm AS useby-spec
COPY packages/useby/ ./
ENV CI=true TZ=Europe/Lisbon
RUN npx eslint --max-warnings 0 src && npx vitest run --bail 5

FROM node:20-alpine AS useby-server
LABEL org.opencontainers.image.description="Rotates chilled stock before it expires"
WORKDIR /srv/useby
COPY --from=useby-tsc --chown=node:node /home/node/useby/node_modules node_modules
COPY --from=useby-tsc --chown=node:node /home/node/useby/lib lib
ENV NODE_ENV=production PORT=7168 \
    MIN_DAYS_LEFT=2
USER node
HEALTHCHECK --interval=40s --retries=2 CMD wget -qO- http://localhost:7168/ready || exit 1
CMD ["node", "--enable-source-maps", "lib/main.js"]

FROM rust:1.77-slim-bookworm AS cargobike-crates
RUN apt-get update \
    && apt-get install -y --no-install-recommends pkg-config libssl-dev cmake \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /usr/src/cargobike
COPY packages/cargobike/Cargo.toml packages/cargobike/Cargo.lock ./
# Cargo will not read a manifest that has no source beside it.
RUN mkdir src && touch src/main.rs && cargo fetch --locked && rustup component add clippy

FROM cargobike-crates AS cargobike-lto
COPY packages/cargobike/src src
ENV CARGO_PROFILE_RELEASE_LTO=thin CARGO_BUILD_JOBS=8
RUN --mount=type=cache,target=/usr/src/cargobike/target \
    cargo build --release --frozen && install -s target/release/cargobike /usr/local/bin/

FROM cargobike-lto AS cargobike-clippy
COPY packages/cargobike/tests tests
RUN cargo clippy --frozen --all-targets -- -D warnings
RUN PROPTEST_CASES=500 cargo test --frozen -- --test-threads=4

FROM debian:bookworm-slim AS cargobike-slim
LABEL org.opencontainers.image.description="Tracks couriers and estimates their arrival"
RUN apt-get update && apt-get install -y --no-install-recommends libssl3 ca-certificates tini \
    && rm -rf /var/lib/apt/lists/* && useradd --system --uid 501 cargobike
COPY --from=cargobike-lto /usr/local/bin/cargobike /usr/local/bin/
ENV RUST_LOG=info \
    PING_S=13
USER cargobike
STOPSIGNAL SIGINT
ENTRYPOINT ["tini", "--", "cargobike", "--port", "3136"]

FROM node:22.5-bookworm-slim AS aisles-pnpm
RUN npm install --global pnpm@9.8.0
WORKDIR /ui
COPY packages/aisles/package.json packages/aisles/pnpm-lock.yaml ./
RUN --mount=type=cache,target=/pnpm/store pnpm install --frozen-lockfile --store-dir /pnpm/store

FROM aisles-pnpm AS aisles-vite
COPY packages/aisles/ ./
# These are baked into the scripts, and cannot be changed at start-up.
ENV VITE_LOCALES=en,pl,tr \
    PAGE_SIZE=48
RUN pnpm exec vite build --base=/aisles/ \
    && find dist -type f -size +4k \( -name '*.js' -o -name '*.css' \) -exec gzip -k9 {} +

FROM aisles-vite AS aisles-browser
RUN pnpm exec playwright install --with-deps firefox
RUN pnpm exec playwright test --workers=2 --reporter=line \
    && test "$(du -sk dist | cut -f1)" -lt 2500

FROM nginxinc/nginx-unprivileged:1.26-alpine AS aisles-site
LABEL org.opencontainers.image.description="The pages where customers browse and fill a basket"
COPY packages/aisles/nginx.conf.template /etc/nginx/templates/default.conf.template
COPY --from=aisles-vite /ui/dist /usr/share/nginx/html/aisles
ENV LISTEN_PORT=9353 ASSET_MAX_AGE=7d
EXPOSE 9353
HEALTHCHECK --timeout=6s CMD ["wget", "--spider", "-q", "http://localhost:9353/aisles/"]

FROM mcr.microsoft.com/dotnet/sdk:8.0.402 AS picklist-nuget
ENV DOTNET_CLI_TELEMETRY_OPTOUT=1 NUGET_XMLDOC_MODE=skip
WORKDIR /sln
COPY packages/picklist/App/App.csproj packages/picklist/App/packages.lock.json App/
RUN dotnet restore App --locked-mode --runtime linux-x64

FROM picklist-nuget AS picklist-r2r
ARG BUILD_NUMBER=0
COPY packages/picklist/App App
RUN dotnet publish App --no-restore -c Release -r linux-x64 -o /publish \
    -p:AssemblyName=picklist -p:Version=3.9.${BUILD_NUMBER} -p:DebugType=embedded

FROM picklist-r2r AS picklist-checks
COPY packages/picklist/Tests Tests
RUN dotnet format App --verify-no-changes --severity error
RUN dotnet test Tests --filter "Category!=Manual" --blame-hang-timeout 2m

# Reports are drawn with the system's fonts, so no chiselled image.
FROM mcr.microsoft.com/dotnet/aspnet:8.0-jammy AS picklist-host
LABEL org.opencontainers.image.description="Leads packers along the shelves by the shortest walk"
WORKDIR /app
COPY --from=picklist-r2r /publish .
ENV ASPNETCORE_HTTP_PORTS=9221 DOTNET_gcServer=0 \
    TOTES_PER_TROLLEY=7
USER $APP_UID
EXPOSE 9221/tcp
ENTRYPOINT ["dotnet", "picklist.dll"]

FROM maven:3.9.8-eclipse-temurin-21 AS rounds-m2
WORKDIR /project
COPY config/maven-settings.xml /root/.m2/settings.xml
COPY packages/rounds/pom.xml .
RUN mvn --batch-mode --no-transfer-progress dependency:go-offline

FROM rounds-m2 AS rounds-jar
COPY packages/rounds/src/main src/main
RUN mvn -B -T 3 package -Dmaven.test.skip=true -Drevision=3.17.0
# A trimmed runtime is a third of the size.
RUN jlink --add-modules java.base,java.sql,java.naming,java.management \
    --strip-debug --no-man-pages --output /opt/jre

FROM rounds-jar AS rounds-junit
COPY packages/rounds/src/test src/test
RUN mvn -B verify spotbugs:check -Dsurefire.rerunFailingTestsCount=1 -Duser.language=fi

FROM ubuntu:24.04 AS rounds-live
LABEL org.opencontainers.image.description="Plans each van's stops for the evening"
RUN groupadd --gid 2525 rounds && useradd --no-create-home --gid rounds rounds
COPY --from=rounds-jar /opt/jre /opt/jre
COPY --from=rounds-jar /project/target/rounds.jar /opt/
ENV JAVA_TOOL_OPTIONS="-XX:MaxRAMPercentage=71 -XX:+ExitOnOutOfMemoryError" \
    SOLVER_SECONDS=45 \
    MAX_DROPS=29
USER rounds
EXPOSE 9257
ENTRYPOINT ["/opt/jre/bin/java", "-Dserver.port=9257", "-jar", "/opt/rounds.jar"]

FROM ruby:3.3.3-bookworm AS wishlist-gems
WORKDIR /rails
ENV BUNDLE_FROZEN=1 BUNDLE_JOBS=8 BUNDLE_WITHOUT=development
COPY packages/wishlist/Gemfile packages/wishlist/Gemfile.lock ./
RUN bundle install --retry 3 && rm -rf /usr/local/bundle/cache

FROM wishlist-gems AS wishlist-assets
COPY packages/wishlist/ .
RUN bundle exec bootsnap precompile --gemfile app/ lib/
# Rails wants a key even for this, though it never uses it.
RUN SECRET_KEY_BASE_DUMMY=1 RAILS_ENV=production bin/rails assets:precompile

FROM wishlist-assets AS wishlist-audit
ENV RAILS_ENV=test DATABASE_URL=sqlite3:tmp/wishlist.db
RUN bin/rails db:schema:load && bundle exec rspec --order rand:3317 --fail-fast
RUN bundle exec brakeman --quiet --confidence-level 3

FROM golang:1.23-alpine AS doorstep-mod
WORKDIR /src/doorstep
ENV GOFLAGS=-mod=readonly GOTOOLCHAIN=local
COPY packages/doorstep/go.mod packages/doorstep/go.sum ./
RUN go mod download && go mod verify
RUN go install honnef.co/go/tools/cmd/staticcheck@2023.1.7

FROM ruby:3.3-slim-bookworm AS wishlist-web
LABEL org.opencontainers.image.description="Remembers each customer's usual order"
RUN apt-get update -qq && apt-get install -y --no-install-recommends libpq5 libjemalloc2 \
    && rm -rf /var/lib/apt/lists/* && useradd --create-home rails
COPY --from=wishlist-assets /usr/local/bundle /usr/local/bundle
COPY --from=wishlist-assets --chown=rails /rails /rails
WORKDIR /rails
ENV RAILS_ENV=production BUNDLE_WITHOUT=development RAILS_MAX_THREADS=8 \
    MAX_LISTS=4
USER rails
CMD ["bundle", "exec", "puma", "--port", "4398"]

FROM python:3.12.3-bookworm AS restock-venv
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/venv/bin:$PATH
WORKDIR /work
COPY packages/restock/requirements.lock .
RUN --mount=type=cache,target=/root/.cache/pip \
    python -m venv /opt/venv && pip install --require-hashes --timeout 91 -r requirements.lock

FROM restock-venv AS restock-wheel
COPY packages/restock/pyproject.toml ./
COPY packages/restock/restock restock
RUN pip wheel --no-deps --wheel-dir dist . \
    && pip install --no-index --no-deps dist/*.whl \
    && python -m compileall -q -j 4 /opt/venv

FROM restock-wheel AS restock-ci
COPY packages/restock/tests tests
RUN pip install pytest==8.2.1 pytest-cov
# The slow cases need the full sample set, and run nightly.
RUN pytest -q -m "not slow" --cov=restock --cov-fail-under=83

FROM python:3.12-slim-bookworm AS restock-worker
LABEL org.opencontainers.image.description="Tells the goods-in dock which shelves will run empty"
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 libglib2.0-0 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=restock-wheel /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1 \
    COVER_DAYS=4
USER 10084
EXPOSE 6237
CMD ["gunicorn", "restock.wsgi:app", "--bind=0.0.0.0:6237", "--workers=5", "--timeout=168"]

FROM doorstep-mod AS doorstep-static
ARG REVISION=dev
COPY packages/doorstep/ ./
# Without cgo the result needs no libc.
RUN --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 go build -trimpath -tags timetzdata \
    -ldflags "-s -w -X main.revision=${REVISION}" -o /out/doorstep .

FROM doorstep-static AS doorstep-ci
RUN go vet ./... && staticcheck -checks inherit,-SA1019 ./...
RUN --network=none go test -count=1 -shuffle=on -timeout 64s ./...

FROM gcr.io/distroless/static-debian12:nonroot AS doorstep-prod
LABEL org.opencontainers.image.description="Stores drivers' photographs of handed-over bags"
COPY --from=doorstep-static /out/doorstep /usr/bin/doorstep
ENV GOMEMLIMIT=277MiB \
    KEEP_DAYS=34
EXPOSE 3509
USER nonroot:nonroot
ENTRYPOINT ["/usr/bin/doorstep", "--listen=:3509", "--log=json"]
