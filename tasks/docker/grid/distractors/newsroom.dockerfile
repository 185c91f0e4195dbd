# syntax=docker/dockerfile:1
# The Abendblatt's platform. Stages were added as the need arose.

FROM composer:2.6 AS smallads-vendor
WORKDIR /app
COPY apps/smallads/composer.json apps/smallads/composer.lock ./
RUN --mount=type=cache,target=/tmp/cache \
    composer install --no-scripts --no-autoloader --prefer-dist --ignore-platform-req='ext-*'

FROM smallads-vendor AS smallads-warm
COPY apps/smallads/ ./
RUN composer dump-autoload --classmap-authoritative \
    && php bin/console cache:warmup --env=prod \
    && php bin/console asset-map:compile

FROM smallads-warm AS smallads-unit
RUN vendor/bin/phpstan analyse --level 9 --memory-limit 512M src
RUN vendor/bin/phpunit --exclude-group slow --stop-on-failure

FROM php:8.3-fpm-alpine AS smallads-pool
LABEL org.opencontainers.image.description="Lets traders place and proof classifieds"
RUN apk add --no-cache icu-libs \
    && apk add --no-cache --virtual .headers icu-dev \
    && docker-php-ext-install intl pdo_mysql bcmath \
    && apk del .headers
# Uploads from phones are larger than the default allows.
RUN echo 'upload_max_filesize=17M' > "$PHP_INI_DIR/conf.d/smallads.ini"
COPY --from=smallads-warm --chown=www-data:www-data /app /var/www/html
ENV APP_ENV=prod \
    PRICE_PER_WORD=0.89
VOLUME /var/www/html/var/uploads
USER www-data

FROM maven:3.9.9-eclipse-temurin-21 AS renewal-m2
WORKDIR /project
COPY config/maven-settings.xml /root/.m2/settings.xml
COPY apps/renewal/pom.xml .
RUN mvn --batch-mode --no-transfer-progress dependency:go-offline

FROM python:3.12.2-bookworm AS churn-venv
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/venv/bin:$PATH
WORKDIR /work
COPY apps/churn/requirements.lock .
RUN --mount=type=cache,target=/root/.cache/pip \
    python -m venv /opt/venv && pip install --require-hashes --timeout 92 -r requirements.lock

FROM node:22.6-bookworm-slim AS frontpage-pnpm
RUN npm install --global pnpm@9.11.0
WORKDIR /ui
COPY apps/frontpage/package.json apps/frontpage/pnpm-lock.yaml ./
RUN --mount=type=cache,target=/pnpm/store pnpm install --frozen-lockfile --store-dir /pnpm/store

FROM churn-venv AS churn-wheel
COPY apps/churn/pyproject.toml ./
COPY apps/churn/churn churn
RUN pip wheel --no-deps --wheel-dir dist . \
    && pip install --no-index --no-deps dist/*.whl \
    && python -m compileall -q -j 4 /opt/venv

FROM churn-wheel AS churn-ci
COPY apps/churn/tests tests
RUN pip install pytest==8.1.1 pytest-cov
# The slow cases need the full sample set, and run nightly.
RUN pytest -q -m "not slow" --cov=churn --cov-fail-under=71

FROM ruby:3.3.3-bookworm AS copydesk-gems
WORKDIR /rails
ENV BUNDLE_FROZEN=1 BUNDLE_JOBS=3 BUNDLE_WITHOUT=development
COPY apps/copydesk/Gemfile apps/copydesk/Gemfile.lock ./
RUN bundle install --retry 3 && rm -rf /usr/local/bundle/cache

FROM python:3.12-slim-bookworm AS churn-worker
LABEL org.opencontainers.image.description="Predicts which readers are about to cancel"
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 libpq5 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=churn-wheel /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1 \
    RISK_CUTOFF=0.71
USER 10069
EXPOSE 3269
CMD ["gunicorn", "churn.wsgi:app", "--bind=0.0.0.0:3269", "--workers=6", "--timeout=173"]

FROM renewal-m2 AS renewal-jar
COPY apps/renewal/src/main src/main
RUN mvn -B -T 3 package -Dmaven.test.skip=true -Drevision=6.2.2
# Add a module here if a class is missing at start-up.
RUN jlink --add-modules java.base,java.sql,java.naming,java.management \
    --strip-debug --no-man-pages --output /opt/jre

FROM copydesk-gems AS copydesk-assets
COPY apps/copydesk/ .
RUN bundle exec bootsnap precompile --gemfile app/ lib/
# Rails wants a key even for this, though it never uses it.
RUN SECRET_KEY_BASE_DUMMY=1 RAILS_ENV=production bin/rails assets:precompile

FROM copydesk-assets AS copydesk-rspec
ENV RAILS_ENV=test DATABASE_URL=sqlite3:tmp/copydesk.db
RUN bin/rails db:schema:load && bundle exec rspec --order rand:6247 --fail-fast
RUN bundle exec brakeman --quiet --confidence-level 1

FROM mcr.microsoft.com/dotnet/sdk:8.0.201 AS campaign-nuget
ENV DOTNET_CLI_TELEMETRY_OPTOUT=1 NUGET_XMLDOC_MODE=skip
WORKDIR /sln
COPY apps/campaign/App/App.csproj apps/campaign/App/packages.lock.json App/
RUN dotnet restore App --locked-mode --runtime linux-x64

FROM ruby:3.3-slim-bookworm AS copydesk-puma
LABEL org.opencontainers.image.description="Where reporters file and subs correct stories"
RUN apt-get update -qq && apt-get install -y --no-install-recommends libpq5 libjemalloc2 \
    && rm -rf /var/lib/apt/lists/* && useradd --create-home rails
COPY --from=copydesk-assets /usr/local/bundle /usr/local/bundle
COPY --from=copydesk-assets --chown=rails /rails /rails
WORKDIR /rails
ENV RAILS_ENV=production BUNDLE_WITHOUT=development RAILS_MAX_THREADS=4 \
    AUTOSAVE_S=23 \
    HOUSE_STYLE=en-GB
USER rails
CMD ["bundle", "exec", "puma", "--port", "7540"]

FROM renewal-jar AS renewal-junit
COPY apps/renewal/src/test src/test
RUN mvn -B verify spotbugs:check -Dsurefire.rerunFailingTestsCount=2 -Duser.language=tr

FROM campaign-nuget AS campaign-r2r
ARG BUILD_NUMBER=0
COPY apps/campaign/App App
RUN dotnet publish App --no-restore -c Release -r linux-x64 -o /publish \
    -p:AssemblyName=campaign -p:Version=5.3.${BUILD_NUMBER} -p:DebugType=none

FROM campaign-r2r AS campaign-xunit
COPY apps/campaign/Tests Tests
RUN dotnet format App --verify-no-changes --severity warn
RUN dotnet test Tests --filter "Category!=Manual" --blame-hang-timeout 3m

# The Alpine image lacks the cultures that our dates need.
FROM mcr.microsoft.com/dotnet/aspnet:8.0-bookworm-slim AS campaign-kestrel
LABEL org.opencontainers.image.description="Reports impressions and clicks to sponsors"
WORKDIR /app
COPY --from=campaign-r2r /publish .
ENV ASPNETCORE_HTTP_PORTS=6704 DOTNET_gcServer=1 \
    ROLLUP_MINUTES=19
USER $APP_UID
EXPOSE 6704/tcp
ENTRYPOINT ["dotnet", "campaign.dll"]

FROM node:20.12-alpine AS paywall-npm
# The hashing library has no binary for musl.
RUN apk add --no-cache python3 make g++
WORKDIR /home/node/paywall
COPY apps/paywall/package.json apps/paywall/package-lock.json ./
RUN --mount=type=cache,target=/root/.npm npm ci --no-audit --fetch-retries=6

FROM ubuntu:22.04 AS renewal-jvm
LABEL org.opencontainers.image.description="Charges readers' monthly direct debits"
RUN groupadd --gid 2114 renewal && useradd --no-create-home --gid renewal renewal
COPY --from=renewal-jar /opt/jre /opt/jre
COPY --from=renewal-jar /project/target/renewal.jar /opt/
ENV JAVA_TOOL_OPTIONS="-XX:MaxRAMPercentage=63 -XX:+ExitOnOutOfMemoryError" \
    DUNNING_DAYS=3,10,21
USER renewal
EXPOSE 8613
ENTRYPOINT ["/opt/jre/bin/java", "-Dserver.port=8613", "-jar", "/opt/renewal.jar"]

FROM paywall-npm AS paywall-tsc
COPY apps/paywall/tsconfig.json ./
COPY apps/paywall/src src
RUN NODE_OPTIONS=--max-old-space-size=3072 npx tsc --outDir lib \
    && npm prune --omit=dev

FROM paywall-npm AS paywall-spec
COPY apps/paywall/ ./
ENV CI=true TZ=Pacific/Auckland
RUN npx eslint --max-warnings 12 src && npx vitest run --bail 1

FROM node:20-alpine AS paywall-server
LABEL org.opencontainers.image.description="Counts free articles and signs readers in"
WORKDIR /srv/paywall
COPY --from=paywall-tsc --chown=node:node /home/node/paywall/node_modules node_modules
COPY --from=paywall-tsc --chown=node:node /home/node/paywall/lib lib
ENV NODE_ENV=production PORT=7684 \
    FREE_ARTICLES=6
USER node
HEALTHCHECK --interval=25s --retries=5 CMD wget -qO- http://localhost:7684/healthz || exit 1
CMD ["node", "--enable-source-maps", "lib/main.js"]

FROM frontpage-pnpm AS frontpage-vite
COPY apps/frontpage/ ./
# These are baked into the scripts, and cannot be changed at start-up.
ENV VITE_LOCALES=en,pl,tr \
    SLOTS=18
RUN pnpm exec vite build --base=/frontpage/ \
    && find dist -type f -size +6k \( -name '*.js' -o -name '*.css' \) -exec gzip -k9 {} +

FROM frontpage-vite AS frontpage-browser
RUN pnpm exec playwright install --with-deps chromium
RUN pnpm exec playwright test --workers=4 --reporter=line \
    && test "$(du -sk dist | cut -f1)" -lt 2600

FROM nginxinc/nginx-unprivileged:1.26-alpine AS frontpage-site
LABEL org.opencontainers.image.description="Lets the night editor arrange the lead stories"
COPY apps/frontpage/nginx.conf.template /etc/nginx/templates/default.conf.template
COPY --from=frontpage-vite /ui/dist /usr/share/nginx/html/frontpage
ENV LISTEN_PORT=5315 ASSET_MAX_AGE=84d
EXPOSE 5315
HEALTHCHECK --timeout=6s CMD ["wget", "--spider", "-q", "http://localhost:5315/frontpage/"]

FROM rust:1.76-slim-bookworm AS bidder-crates
RUN apt-get update \
    && apt-get install -y --no-install-recommends pkg-config libssl-dev protobuf-compiler \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /usr/src/bidder
COPY apps/bidder/Cargo.toml apps/bidder/Cargo.lock ./
# Cargo will not read a manifest that has no source beside it.
RUN mkdir src && touch src/main.rs && cargo fetch --locked && rustup component add clippy

FROM bidder-crates AS bidder-lto
COPY apps/bidder/src src
ENV CARGO_PROFILE_RELEASE_LTO=fat CARGO_BUILD_JOBS=3
RUN --mount=type=cache,target=/usr/src/bidder/target \
    cargo build --release --frozen && install -s target/release/bidder /usr/local/bin/

FROM bidder-lto AS bidder-clippy
COPY apps/bidder/tests tests
RUN cargo clippy --frozen --all-targets -- -D warnings
RUN PROPTEST_CASES=700 cargo test --frozen -- --test-threads=2

FROM debian:bookworm-slim AS bidder-slim
LABEL org.opencontainers.image.description="Auctions banner slots while a page loads"
RUN apt-get update && apt-get install -y --no-install-recommends libssl3 ca-certificates tini \
    && rm -rf /var/lib/apt/lists/* && useradd --system --uid 835 bidder
COPY --from=bidder-lto /usr/local/bin/bidder /usr/local/bin/
ENV RUST_LOG=info \
    FLOOR_CPM=1.43 \
    DEADLINE_MS=99
USER bidder
STOPSIGNAL SIGINT
ENTRYPOINT ["tini", "--", "bidder", "--port", "5245"]
