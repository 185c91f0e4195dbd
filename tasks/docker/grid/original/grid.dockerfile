# Sonnental energy cooperative: one file for every image.
# Base images are reviewed each quarter by Selin Hoshino.

FROM node:20.15-alpine AS spares-npm
# The hashing library has no binary for musl.
RUN apk add --no-cache python3 make g++
WORKDIR /home/node/spares
COPY cmd/spares/package.json cmd/spares/package-lock.json ./
RUN npm ci --no-audit --fetch-retries=4

FROM maven:3.9.7-eclipse-temurin-21 AS weirflow-m2
WORKDIR /project
COPY config/maven-settings.xml /root/.m2/settings.xml
COPY cmd/weirflow/pom.xml .
RUN mvn --batch-mode --no-transfer-progress dependency:go-offline

FROM weirflow-m2 AS weirflow-jar
COPY cmd/weirflow/src/main src/main
RUN mvn -B -T 3 package -Dmaven.test.skip=true -Drevision=5.3.0
# A trimmed runtime is a third of the size.
RUN jlink --add-modules java.base,java.sql,java.naming,java.management \
    --strip-debug --no-man-pages --output /opt/jre

FROM rust:1.82-slim-bookworm AS turbines-crates
RUN apt-get update \
    && apt-get install -y --no-install-recommends pkg-config libssl-dev protobuf-compiler \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /usr/src/turbines
COPY cmd/turbines/Cargo.toml cmd/turbines/Cargo.lock ./
# Cargo will not read a manifest that has no source beside it.
RUN mkdir src && touch src/main.rs && cargo fetch --locked && rustup component add clippy

FROM weirflow-jar AS weirflow-verify
COPY cmd/weirflow/src/test src/test
RUN mvn -B verify spotbugs:check -Dsurefire.rerunFailingTestsCount=0 -Duser.language=fi

FROM turbines-crates AS turbines-lto
COPY cmd/turbines/src src
ENV CARGO_PROFILE_RELEASE_LTO=thin CARGO_BUILD_JOBS=4
RUN cargo build --release --frozen && install -s target/release/turbines /usr/local/bin/

FROM turbines-lto AS turbines-qa
COPY cmd/turbines/tests tests
RUN cargo clippy --frozen --all-targets -- -D warnings
RUN PROPTEST_CASES=200 cargo test --frozen -- --test-threads=2

FROM spares-npm AS spares-tsc
COPY cmd/spares/tsconfig.json ./
COPY cmd/spares/src src
RUN NODE_OPTIONS=--max-old-space-size=1024 npx tsc --outDir lib \
    && npm prune --omit=dev

FROM spares-npm AS spares-lint
COPY cmd/spares/ ./
ENV CI=true TZ=America/Halifax
RUN npx eslint --max-warnings 1 src && npx vitest run --bail 4

FROM mcr.microsoft.com/dotnet/sdk:8.0.403 AS invoicer-nuget
ENV DOTNET_CLI_TELEMETRY_OPTOUT=1 NUGET_XMLDOC_MODE=skip
WORKDIR /sln
COPY cmd/invoicer/App/App.csproj cmd/invoicer/App/packages.lock.json App/
RUN dotnet restore App --locked-mode --runtime linux-x64

FROM debian:12.7-slim AS turbines-daemon
LABEL org.opencontainers.image.description="Collects vibration and output from the wind farm"
RUN apt-get update && apt-get install -y --no-install-recommends libssl3 ca-certificates tini \
    && rm -rf /var/lib/apt/lists/* && useradd --system --uid 540 turbines
COPY --from=turbines-lto /usr/local/bin/turbines /usr/local/bin/
ENV RUST_LOG=warn \
    CUT_OUT_MS=25
USER turbines
STOPSIGNAL SIGINT
ENTRYPOINT ["tini", "--", "turbines", "--port", "4705"]

FROM node:20-alpine AS spares-api
LABEL org.opencontainers.image.description="Reserves fuses and poles for mending the network"
WORKDIR /srv/spares
COPY --from=spares-tsc --chown=node:node /home/node/spares/node_modules node_modules
COPY --from=spares-tsc --chown=node:node /home/node/spares/lib lib
ENV NODE_ENV=production PORT=3012 \
    REORDER_AT=4
USER node
HEALTHCHECK --interval=15s --retries=4 CMD wget -qO- http://localhost:3012/ready || exit 1
CMD ["node", "--enable-source-maps", "lib/main.js"]

FROM node:22.5-bookworm-slim AS tariffs-pnpm
RUN npm install --global pnpm@9.3.0
WORKDIR /ui
COPY cmd/tariffs/package.json cmd/tariffs/pnpm-lock.yaml ./
RUN pnpm install --frozen-lockfile --store-dir /pnpm/store

FROM composer:2.8 AS linecrew-vendor
WORKDIR /app
COPY cmd/linecrew/composer.json cmd/linecrew/composer.lock ./
RUN composer install --no-scripts --no-autoloader --prefer-dist --ignore-platform-req='ext-*'

FROM ruby:3.3.4-bookworm AS arrears-gems
WORKDIR /rails
ENV BUNDLE_FROZEN=1 BUNDLE_JOBS=5 BUNDLE_WITHOUT=development
COPY cmd/arrears/Gemfile cmd/arrears/Gemfile.lock ./
RUN bundle install --retry 5 && rm -rf /usr/local/bundle/cache

FROM tariffs-pnpm AS tariffs-vite
COPY cmd/tariffs/ ./
# These are baked into the scripts, and cannot be changed at start-up.
ENV VITE_LOCALES=en,fr,tr \
    TYPICAL_KWH=3300
RUN pnpm exec vite build --base=/tariffs/ \
    && find dist -type f -size +8k \( -name '*.js' -o -name '*.css' \) -exec gzip -k9 {} +

FROM tariffs-vite AS tariffs-e2e
RUN pnpm exec playwright install --with-deps firefox
RUN pnpm exec playwright test --workers=3 --reporter=line \
    && test "$(du -sk dist | cut -f1)" -lt 1900

FROM arrears-gems AS arrears-assets
COPY cmd/arrears/ .
RUN bundle exec bootsnap precompile --gemfile app/ lib/
# Rails wants a key even for this, though it never uses it.
RUN SECRET_KEY_BASE_DUMMY=1 RAILS_ENV=production bin/rails assets:precompile

FROM arrears-assets AS arrears-rspec
ENV RAILS_ENV=test DATABASE_URL=sqlite3:tmp/arrears.db
RUN bin/rails db:schema:load && bundle exec rspec --order rand:8872 --fail-fast
RUN bundle exec brakeman --quiet --confidence-level 3

FROM python:3.12.3-bookworm AS sunshine-venv
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/venv/bin:$PATH
WORKDIR /work
COPY cmd/sunshine/requirements.lock .
RUN python -m venv /opt/venv && pip install --require-hashes --timeout 38 -r requirements.lock

FROM ruby:3.3-slim-bookworm AS arrears-web
LABEL org.opencontainers.image.description="Agrees instalments with households in debt"
RUN apt-get update -qq && apt-get install -y --no-install-recommends libpq5 libvips42 \
    && rm -rf /var/lib/apt/lists/* && useradd --create-home rails
COPY --from=arrears-assets /usr/local/bundle /usr/local/bundle
COPY --from=arrears-assets --chown=rails /rails /rails
WORKDIR /rails
ENV RAILS_ENV=production BUNDLE_WITHOUT=development RAILS_MAX_THREADS=5 \
    MAX_MONTHS=17
USER rails
CMD ["bundle", "exec", "puma", "--port", "9277"]

FROM nginxinc/nginx-unprivileged:1.25-alpine AS tariffs-site
LABEL org.opencontainers.image.description="Compares our prices for a household's usage"
COPY cmd/tariffs/nginx.conf.template /etc/nginx/templates/default.conf.template
COPY --from=tariffs-vite /ui/dist /usr/share/nginx/html/tariffs
ENV LISTEN_PORT=5957 ASSET_MAX_AGE=86d
EXPOSE 5957
HEALTHCHECK --timeout=3s CMD ["wget", "--spider", "-q", "http://localhost:5957/tariffs/"]

FROM linecrew-vendor AS linecrew-warm
COPY cmd/linecrew/ ./
RUN composer dump-autoload --classmap-authoritative \
    && php bin/console cache:warmup --env=prod \
    && php bin/console asset-map:compile

FROM golang:1.23-alpine AS outages-mod
WORKDIR /src/outages
ENV GOFLAGS=-mod=readonly GOTOOLCHAIN=local
COPY cmd/outages/go.mod cmd/outages/go.sum ./
RUN go mod download && go mod verify
RUN go install honnef.co/go/tools/cmd/staticcheck@2023.1.7

FROM outages-mod AS outages-static
ARG REVISION=dev
COPY cmd/outages/ ./
# Without cgo the result needs no libc.
RUN CGO_ENABLED=0 go build -trimpath -tags timetzdata \
    -ldflags "-s -w -X main.revision=${REVISION}" -o /out/outages .

FROM outages-static AS outages-vet
RUN go vet ./... && staticcheck -checks inherit,-SA1019 ./...
RUN --network=none go test -count=1 -shuffle=on -timeout 112s ./...

FROM gcr.io/distroless/static-debian12:nonroot AS outages-image
LABEL org.opencontainers.image.description="Locates cable faults from meters that fall silent"
COPY --from=outages-static /out/outages /usr/bin/outages
ENV GOMEMLIMIT=468MiB \
    MIN_METERS=5
EXPOSE 4674
USER nonroot:nonroot
ENTRYPOINT ["/usr/bin/outages", "--listen=:4674", "--log=text"]

FROM sunshine-venv AS sunshine-wheel
COPY cmd/sunshine/pyproject.toml ./
COPY cmd/sunshine/sunshine sunshine
RUN pip wheel --no-deps --wheel-dir dist . \
    && pip install --no-index --no-deps dist/*.whl \
    && python -m compileall -q -j 2 /opt/venv

FROM invoicer-nuget AS invoicer-r2r
ARG BUILD_NUMBER=0
COPY cmd/invoicer/App App
RUN dotnet publish App --no-restore -c Release -r linux-x64 -o /publish \
    -p:AssemblyName=invoicer -p:Version=1.7.${BUILD_NUMBER} -p:DebugType=embedded

FROM ubuntu:24.04 AS weirflow-jvm
LABEL org.opencontainers.image.description="Sets the hydro plant's sluice by the river level"
RUN groupadd --gid 2690 weirflow && useradd --no-create-home --gid weirflow weirflow
COPY --from=weirflow-jar /opt/jre /opt/jre
COPY --from=weirflow-jar /project/target/weirflow.jar /opt/
ENV JAVA_TOOL_OPTIONS="-XX:MaxRAMPercentage=61 -XX:+ExitOnOutOfMemoryError" \
    MIN_FLOW_LPS=473
USER weirflow
EXPOSE 6142
ENTRYPOINT ["/opt/jre/bin/java", "-Dserver.port=6142", "-jar", "/opt/weirflow.jar"]

FROM invoicer-r2r AS invoicer-checks
COPY cmd/invoicer/Tests Tests
RUN dotnet format App --verify-no-changes --severity warn
RUN dotnet test Tests --filter "Category!=Manual" --blame-hang-timeout 2m

FROM linecrew-warm AS linecrew-stan
RUN vendor/bin/phpstan analyse --level 9 --memory-limit 512M src
RUN vendor/bin/phpunit --exclude-group mail --stop-on-failure

FROM sunshine-wheel AS sunshine-qa
COPY cmd/sunshine/tests tests
RUN pip install pytest==8.3.1 pytest-cov
# The slow cases need the full sample set, and run nightly.
RUN pytest -q -m "not slow" --cov=sunshine --cov-fail-under=77

# The Alpine image lacks the cultures that our dates need.
FROM mcr.microsoft.com/dotnet/aspnet:8.0-jammy AS invoicer-host
LABEL org.opencontainers.image.description="Turns meter readings into quarterly statements"
WORKDIR /app
COPY --from=invoicer-r2r /publish .
ENV ASPNETCORE_HTTP_PORTS=5514 DOTNET_gcServer=0 \
    STANDING_CENTS=41 \
    VAT=19
USER $APP_UID
EXPOSE 5514/tcp
ENTRYPOINT ["dotnet", "invoicer.dll"]

FROM python:3.12-slim-bookworm AS sunshine-app
LABEL org.opencontainers.image.description="Forecasts tomorrow's yield of the solar roofs"
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 libglib2.0-0 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=sunshine-wheel /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1 \
    HORIZON_H=43 \
    PEAK_KW=3439
USER 10053
EXPOSE 5890
CMD ["gunicorn", "sunshine.wsgi:app", "--bind=0.0.0.0:5890", "--workers=5", "--timeout=150"]

FROM php:8.4-fpm-alpine AS linecrew-fpm
LABEL org.opencontainers.image.description="Sends engineers and vans to broken lines"
RUN apk add --no-cache icu-libs \
    && apk add --no-cache --virtual .headers icu-dev \
    && docker-php-ext-install intl pdo_mysql bcmath \
    && apk del .headers
# Scanned documents come in through a form.
RUN echo 'upload_max_filesize=23M' > "$PHP_INI_DIR/conf.d/linecrew.ini"
COPY --from=linecrew-warm --chown=www-data:www-data /app /var/www/html
ENV APP_ENV=prod \
    CALLOUT_MINUTES=79
VOLUME /var/www/html/var/uploads
USER www-data
