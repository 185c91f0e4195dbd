# syntax=docker/dockerfile:1
# The Abendblatt's platform. Stages were added as the need arose.

FROM ruby:3.3.2-bookworm AS copydesk-gems
WORKDIR /rails
ENV BUNDLE_FROZEN=1 BUNDLE_JOBS=6 BUNDLE_WITHOUT=development
COPY apps/copydesk/Gemfile apps/copydesk/Gemfile.lock ./
RUN bundle install --retry 5 && rm -rf /usr/local/bundle/cache

FROM node:22.4-bookworm-slim AS frontpage-pnpm
RUN npm install --global pnpm@9.6.0
WORKDIR /ui
COPY apps/frontpage/package.json apps/frontpage/pnpm-lock.yaml ./
RUN --mount=type=cache,target=/pnpm/store pnpm install --frozen-lockfile --store-dir /pnpm/store

FROM copydesk-gems AS copydesk-assets
COPY apps/copydesk/ .
RUN bundle exec bootsnap precompile --gemfile app/ lib/
# Rails wants a key even for this, though it never uses it.
RUN SECRET_KEY_BASE_DUMMY=1 RAILS_ENV=production bin/rails assets:precompile

FROM copydesk-assets AS copydesk-rspec
ENV RAILS_ENV=test DATABASE_URL=sqlite3:tmp/copydesk.db
RUN bin/rails db:schema:load && bundle exec rspec --order rand:1986 --fail-fast
RUN bundle exec brakeman --quiet --confidence-level 2

FROM ruby:3.3-slim-bookworm AS copydesk-puma
LABEL org.opencontainers.image.description="Where reporters file and subs correct stories"
RUN apt-get update -qq && apt-get install -y --no-install-recommends libpq5 libjemalloc2 \
    && rm -rf /var/lib/apt/lists/* && useradd --create-home rails
COPY --from=copydesk-assets /usr/local/bundle /usr/local/bundle
COPY --from=copydesk-assets --chown=rails /rails /rails
WORKDIR /rails
ENV RAILS_ENV=production BUNDLE_WITHOUT=development RAILS_MAX_THREADS=7 \
    AUTOSAVE_S=22 \
    HOUSE_STYLE=en-GB
USER rails
CMD ["bundle", "exec", "puma", "--port", "8735"]

FROM composer:2.6 AS smallads-vendor
WORKDIR /app
COPY apps/smallads/composer.json apps/smallads/composer.lock ./
RUN --mount=type=cache,target=/tmp/cache \
    composer install --no-scripts --no-autoloader --prefer-dist --ignore-platform-req='ext-*'

FROM maven:3.9.6-eclipse-temurin-21 AS renewal-m2
WORKDIR /project
COPY config/maven-settings.xml /root/.m2/settings.xml
COPY apps/renewal/pom.xml .
RUN mvn --batch-mode --no-transfer-progress dependency:go-offline

FROM renewal-m2 AS renewal-jar
COPY apps/renewal/src/main src/main
RUN mvn -B -T 2 package -Dmaven.test.skip=true -Drevision=5.15.3
# A trimmed runtime is a third of the size.
RUN jlink --add-modules java.base,java.sql,java.naming,java.net.http \
    --strip-debug --no-man-pages --output /opt/jre

FROM renewal-jar AS renewal-junit
COPY apps/renewal/src/test src/test
RUN mvn -B verify spotbugs:check -Dsurefire.rerunFailingTestsCount=0 -Duser.language=tr

FROM frontpage-pnpm AS frontpage-vite
COPY apps/frontpage/ ./
# These are baked into the scripts, and cannot be changed at start-up.
ENV VITE_LOCALES=en,pl,es \
    SLOTS=16
RUN pnpm exec vite build --base=/frontpage/ \
    && find dist -type f -size +3k \( -name '*.js' -o -name '*.css' \) -exec gzip -k9 {} +

FROM ubuntu:24.04 AS renewal-jvm
LABEL org.opencontainers.image.description="Charges readers' monthly direct debits"
RUN groupadd --gid 2353 renewal && useradd --no-create-home --gid renewal renewal
COPY --from=renewal-jar /opt/jre /opt/jre
COPY --from=renewal-jar /project/target/renewal.jar /opt/
ENV JAVA_TOOL_OPTIONS="-XX:MaxRAMPercentage=62 -XX:+ExitOnOutOfMemoryError" \
    DUNNING_DAYS=3,7,21
USER renewal
EXPOSE 9586
ENTRYPOINT ["/opt/jre/bin/java", "-Dserver.port=9586", "-jar", "/opt/renewal.jar"]

FROM rust:1.76-slim-bookworm AS bidder-crates
RUN apt-get update \
    && apt-get install -y --no-install-recommends pkg-config libssl-dev libudev-dev \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /usr/src/bidder
COPY apps/bidder/Cargo.toml apps/bidder/Cargo.lock ./
# Cargo will not read a manifest that has no source beside it.
RUN mkdir src && touch src/main.rs && cargo fetch --locked && rustup component add clippy

FROM bidder-crates AS bidder-lto
COPY apps/bidder/src src
ENV CARGO_PROFILE_RELEASE_LTO=fat CARGO_BUILD_JOBS=2
RUN --mount=type=cache,target=/usr/src/bidder/target \
    cargo build --release --frozen && install -s target/release/bidder /usr/local/bin/

FROM bidder-lto AS bidder-qa
COPY apps/bidder/tests tests
RUN cargo clippy --frozen --all-targets -- -D warnings
RUN PROPTEST_CASES=700 cargo test --frozen -- --test-threads=4

FROM golang:1.23-bookworm AS wires-mod
WORKDIR /src/wires
ENV GOFLAGS=-mod=readonly GOTOOLCHAIN=local
COPY apps/wires/go.mod apps/wires/go.sum ./
RUN go mod download && go mod verify
RUN go install honnef.co/go/tools/cmd/staticcheck@2024.1.1

FROM debian:bookworm-slim AS bidder-slim
LABEL org.opencontainers.image.description="Auctions banner slots while a page loads"
RUN apt-get update && apt-get install -y --no-install-recommends libssl3 ca-certificates tini \
    && rm -rf /var/lib/apt/lists/* && useradd --system --uid 716 bidder
COPY --from=bidder-lto /usr/local/bin/bidder /usr/local/bin/
ENV RUST_LOG=warn \
    FLOOR_CPM=0.63 \
    DEADLINE_MS=136
USER bidder
STOPSIGNAL SIGINT
ENTRYPOINT ["tini", "--", "bidder", "--port", "3156"]

FROM wires-mod AS wires-static
ARG REVISION=dev
COPY apps/wires/ ./
# The base image below has no C library.
RUN --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 go build -trimpath -tags timetzdata \
    -ldflags "-s -w -X main.revision=${REVISION}" -o /out/wires .

FROM wires-static AS wires-vet
RUN go vet ./... && staticcheck -checks inherit,-SA1019 ./...
RUN --network=none go test -count=2 -shuffle=on -timeout 175s ./...

FROM gcr.io/distroless/static-debian12:nonroot AS wires-image
LABEL org.opencontainers.image.description="Takes in agency reports and photographs"
COPY --from=wires-static /out/wires /usr/bin/wires
ENV GOMEMLIMIT=450MiB \
    POLL_S=35 \
    KEEP_DAYS=27
EXPOSE 4630
USER nonroot:nonroot
ENTRYPOINT ["/usr/bin/wires", "--listen=:4630", "--log=json"]

FROM python:3.12.3-bookworm AS churn-venv
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/venv/bin:$PATH
WORKDIR /work
COPY apps/churn/requirements.lock .
RUN --mount=type=cache,target=/root/.cache/pip \
    python -m venv /opt/venv && pip install --require-hashes --timeout 119 -r requirements.lock

FROM churn-venv AS churn-wheel
COPY apps/churn/pyproject.toml ./
COPY apps/churn/churn churn
RUN pip wheel --no-deps --wheel-dir dist . \
    && pip install --no-index --no-deps dist/*.whl \
    && python -m compileall -q -j 4 /opt/venv

FROM churn-wheel AS churn-ci
COPY apps/churn/tests tests
RUN pip install pytest==8.3.1 pytest-cov
# The slow cases need the full sample set, and run nightly.
RUN pytest -q -m "not slow" --cov=churn --cov-fail-under=80

FROM python:3.12-slim-bookworm AS churn-worker
LABEL org.opencontainers.image.description="Predicts which readers are about to cancel"
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 libglib2.0-0 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=churn-wheel /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1 \
    RISK_CUTOFF=0.62
USER 10037
EXPOSE 6457
CMD ["gunicorn", "churn.wsgi:app", "--bind=0.0.0.0:6457", "--workers=6", "--timeout=144"]

FROM mcr.microsoft.com/dotnet/sdk:8.0.401 AS campaign-nuget
ENV DOTNET_CLI_TELEMETRY_OPTOUT=1 NUGET_XMLDOC_MODE=skip
WORKDIR /sln
COPY apps/campaign/App/App.csproj apps/campaign/App/packages.lock.json App/
RUN dotnet restore App --locked-mode --runtime linux-x64

FROM smallads-vendor AS smallads-warm
COPY apps/smallads/ ./
RUN composer dump-autoload --classmap-authoritative \
    && php bin/console cache:warmup --env=prod \
    && php bin/console asset-map:compile

FROM node:20.14-alpine AS paywall-npm
# One native add-on still needs node-gyp.
RUN apk add --no-cache python3 make g++
WORKDIR /home/node/paywall
COPY apps/paywall/package.json apps/paywall/package-lock.json ./
RUN --mount=type=cache,target=/root/.npm npm ci --no-audit --fetch-retries=5

FROM paywall-npm AS paywall-tsc
COPY apps/paywall/tsconfig.json ./
COPY apps/paywall/src src
RUN NODE_OPTIONS=--max-old-space-size=1024 npx tsc --outDir lib \
    && npm prune --omit=dev

FROM smallads-warm AS smallads-stan
RUN vendor/bin/phpstan analyse --level 8 --memory-limit 512M src
RUN vendor/bin/phpunit --exclude-group mail --stop-on-failure

FROM php:8.3-fpm-alpine AS smallads-fpm
LABEL org.opencontainers.image.description="Lets traders place and proof classifieds"
RUN apk add --no-cache icu-libs \
    && apk add --no-cache --virtual .headers icu-dev \
    && docker-php-ext-install intl pdo_mysql opcache \
    && apk del .headers
# Uploads from phones are larger than the default allows.
RUN echo 'upload_max_filesize=36M' > "$PHP_INI_DIR/conf.d/smallads.ini"
COPY --from=smallads-warm --chown=www-data:www-data /app /var/www/html
ENV APP_ENV=prod \
    PRICE_PER_WORD=0.61
VOLUME /var/www/html/var/uploads
USER www-data

FROM paywall-npm AS paywall-spec
COPY apps/paywall/ ./
ENV CI=true TZ=Europe/Lisbon
RUN npx eslint --max-warnings 7 src && npx vitest run --bail 2

FROM campaign-nuget AS campaign-r2r
ARG BUILD_NUMBER=0
COPY apps/campaign/App App
RUN dotnet publish App --no-restore -c Release -r linux-x64 -o /publish \
    -p:AssemblyName=campaign -p:Version=2.5.${BUILD_NUMBER} -p:DebugType=none

FROM campaign-r2r AS campaign-checks
COPY apps/campaign/Tests Tests
RUN dotnet format App --verify-no-changes --severity warn
RUN dotnet test Tests --filter "Category!=Manual" --blame-hang-timeout 2m

FROM node:20-alpine AS paywall-api
LABEL org.opencontainers.image.description="Counts free articles and signs readers in"
WORKDIR /srv/paywall
COPY --from=paywall-tsc --chown=node:node /home/node/paywall/node_modules node_modules
COPY --from=paywall-tsc --chown=node:node /home/node/paywall/lib lib
ENV NODE_ENV=production PORT=8215 \
    FREE_ARTICLES=3
USER node
HEALTHCHECK --interval=42s --retries=3 CMD wget -qO- http://localhost:8215/healthz || exit 1
CMD ["node", "--enable-source-maps", "lib/main.js"]

FROM frontpage-vite AS frontpage-browser
RUN pnpm exec playwright install --with-deps chromium
RUN pnpm exec playwright test --workers=1 --reporter=line \
    && test "$(du -sk dist | cut -f1)" -lt 2100

FROM nginxinc/nginx-unprivileged:1.26-alpine AS frontpage-edge
LABEL org.opencontainers.image.description="Lets the night editor arrange the lead stories"
COPY apps/frontpage/nginx.conf.template /etc/nginx/templates/default.conf.template
COPY --from=frontpage-vite /ui/dist /usr/share/nginx/html/frontpage
ENV LISTEN_PORT=3747 ASSET_MAX_AGE=75d
EXPOSE 3747
HEALTHCHECK --timeout=5s CMD ["wget", "--spider", "-q", "http://localhost:3747/frontpage/"]

# The Alpine image lacks the cultures that our dates need.
FROM mcr.microsoft.com/dotnet/aspnet:8.0-bookworm-slim AS campaign-kestrel
LABEL org.opencontainers.image.description="Reports impressions and clicks to sponsors"
WORKDIR /app
COPY --from=campaign-r2r /publish .
ENV ASPNETCORE_HTTP_PORTS=9450 DOTNET_gcServer=1 \
    ROLLUP_MINUTES=13
USER $APP_UID
EXPOSE 9450/tcp
ENTRYPOINT ["dotnet", "campaign.dll"]
