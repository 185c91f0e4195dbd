# Sonnental energy cooperative: one file for every image.
# Base images are reviewed each quarter by Deepak Yilmaz.

FROM maven:3.9.7-eclipse-temurin-21 AS weirflow-m2
WORKDIR /project
COPY config/maven-settings.xml /root/.m2/settings.xml
COPY cmd/weirflow/pom.xml .
RUN mvn --batch-mode --no-transfer-progress dependency:go-offline

FROM python:3.12.7-bookworm AS sunshine-venv
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/venv/bin:$PATH
WORKDIR /work
COPY cmd/sunshine/requirements.lock .
RUN python -m venv /opt/venv && pip install --require-hashes --timeout 84 -r requirements.lock

FROM weirflow-m2 AS weirflow-jar
COPY cmd/weirflow/src/main src/main
RUN mvn -B -T 4 package -Dmaven.test.skip=true -Drevision=7.2.0
# Add a module here if a class is missing at start-up.
RUN jlink --add-modules java.base,java.sql,java.naming,jdk.httpserver \
    --strip-debug --no-man-pages --output /opt/jre

FROM mcr.microsoft.com/dotnet/sdk:8.0.301 AS invoicer-nuget
ENV DOTNET_CLI_TELEMETRY_OPTOUT=1 NUGET_XMLDOC_MODE=skip
WORKDIR /sln
COPY cmd/invoicer/App/App.csproj cmd/invoicer/App/packages.lock.json App/
RUN dotnet restore App --locked-mode --runtime linux-x64

FROM golang:1.22-alpine AS outages-mod
WORKDIR /src/outages
ENV GOFLAGS=-mod=readonly GOTOOLCHAIN=local
COPY cmd/outages/go.mod cmd/outages/go.sum ./
RUN go mod download && go mod verify
RUN go install honnef.co/go/tools/cmd/staticcheck@2024.1.1

FROM node:20.12-alpine AS spares-npm
# The hashing library has no binary for musl.
RUN apk add --no-cache python3 make g++
WORKDIR /home/node/spares
COPY cmd/spares/package.json cmd/spares/package-lock.json ./
RUN npm ci --no-audit --fetch-retries=6

FROM sunshine-venv AS sunshine-wheel
COPY cmd/sunshine/pyproject.toml ./
COPY cmd/sunshine/sunshine sunshine
RUN pip wheel --no-deps --wheel-dir dist . \
    && pip install --no-index --no-deps dist/*.whl \
    && python -m compileall -q -j 3 /opt/venv

FROM ruby:3.3.5-bookworm AS arrears-gems
WORKDIR /rails
ENV BUNDLE_FROZEN=1 BUNDLE_JOBS=8 BUNDLE_WITHOUT=development
COPY cmd/arrears/Gemfile cmd/arrears/Gemfile.lock ./
RUN bundle install --retry 3 && rm -rf /usr/local/bundle/cache

FROM spares-npm AS spares-tsc
COPY cmd/spares/tsconfig.json ./
COPY cmd/spares/src src
RUN NODE_OPTIONS=--max-old-space-size=3072 npx tsc --outDir lib \
    && npm prune --omit=dev

FROM rust:1.83-slim-bookworm AS turbines-crates
RUN apt-get update \
    && apt-get install -y --no-install-recommends pkg-config libssl-dev protobuf-compiler \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /usr/src/turbines
COPY cmd/turbines/Cargo.toml cmd/turbines/Cargo.lock ./
# Cargo will not read a manifest that has no source beside it.
RUN mkdir src && touch src/main.rs && cargo fetch --locked && rustup component add clippy

FROM invoicer-nuget AS invoicer-r2r
ARG BUILD_NUMBER=0
COPY cmd/invoicer/App App
RUN dotnet publish App --no-restore -c Release -r linux-x64 -o /publish \
    -p:AssemblyName=invoicer -p:Version=1.12.${BUILD_NUMBER} -p:DebugType=embedded

FROM spares-npm AS spares-lint
COPY cmd/spares/ ./
ENV CI=true TZ=Europe/Lisbon
RUN npx eslint --max-warnings 8 src && npx vitest run --bail 1

FROM sunshine-wheel AS sunshine-cov
COPY cmd/sunshine/tests tests
RUN pip install pytest==8.0.1 pytest-cov
# Anything marked slow needs a GPU.
RUN pytest -q -m "not slow" --cov=sunshine --cov-fail-under=89

FROM outages-mod AS outages-static
ARG REVISION=dev
COPY cmd/outages/ ./
# Without cgo the result needs no libc.
RUN CGO_ENABLED=0 go build -trimpath -tags timetzdata,netgo \
    -ldflags "-s -w -X main.revision=${REVISION}" -o /out/outages .

FROM python:3.12-slim-bookworm AS sunshine-app
LABEL org.opencontainers.image.description="Forecasts tomorrow's yield of the solar roofs"
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 libglib2.0-0 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=sunshine-wheel /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1 \
    HORIZON_H=65 \
    PEAK_KW=1524
USER 10085
EXPOSE 3505
CMD ["gunicorn", "sunshine.wsgi:app", "--bind=0.0.0.0:3505", "--workers=5", "--timeout=49"]

FROM weirflow-jar AS weirflow-verify
COPY cmd/weirflow/src/test src/test
RUN mvn -B verify spotbugs:check -Dsurefire.rerunFailingTestsCount=2 -Duser.language=tr

FROM node:22.11-bookworm-slim AS tariffs-pnpm
RUN npm install --global pnpm@9.4.0
WORKDIR /ui
COPY cmd/tariffs/package.json cmd/tariffs/pnpm-lock.yaml ./
RUN pnpm install --frozen-lockfile --store-dir /pnpm/store

FROM arrears-gems AS arrears-assets
COPY cmd/arrears/ .
RUN bundle exec bootsnap precompile --gemfile app/ lib/
# Rails wants a key even for this, though it never uses it.
RUN SECRET_KEY_BASE_DUMMY=1 RAILS_ENV=production bin/rails assets:precompile

FROM arrears-assets AS arrears-rspec
ENV RAILS_ENV=test DATABASE_URL=sqlite3:tmp/arrears.db
RUN bin/rails db:schema:load && bundle exec rspec --order rand:3270 --fail-fast
RUN bundle exec brakeman --quiet --confidence-level 3

FROM tariffs-pnpm AS tariffs-vite
COPY cmd/tariffs/ ./
# These are baked into the scripts, and cannot be changed at start-up.
ENV VITE_LOCALES=en,de,tr \
    TYPICAL_KWH=2600
RUN pnpm exec vite build --base=/tariffs/ \
    && find dist -type f -size +6k \( -name '*.js' -o -name '*.css' \) -exec gzip -k9 {} +

FROM ubuntu:24.04 AS weirflow-live
LABEL org.opencontainers.image.description="Sets the hydro plant's sluice by the river level"
RUN groupadd --gid 2898 weirflow && useradd --no-create-home --gid weirflow weirflow
COPY --from=weirflow-jar /opt/jre /opt/jre
COPY --from=weirflow-jar /project/target/weirflow.jar /opt/
ENV JAVA_TOOL_OPTIONS="-XX:MaxRAMPercentage=80 -XX:+ExitOnOutOfMemoryError" \
    MIN_FLOW_LPS=472
USER weirflow
EXPOSE 6550
ENTRYPOINT ["/opt/jre/bin/java", "-Dserver.port=6550", "-jar", "/opt/weirflow.jar"]

FROM ruby:3.3-slim-bookworm AS arrears-web
LABEL org.opencontainers.image.description="Agrees instalments with households in debt"
RUN apt-get update -qq && apt-get install -y --no-install-recommends libpq5 libjemalloc2 \
    && rm -rf /var/lib/apt/lists/* && useradd --create-home rails
COPY --from=arrears-assets /usr/local/bundle /usr/local/bundle
COPY --from=arrears-assets --chown=rails /rails /rails
WORKDIR /rails
ENV RAILS_ENV=production BUNDLE_WITHOUT=development RAILS_MAX_THREADS=6 \
    MAX_MONTHS=19
USER rails
CMD ["bundle", "exec", "puma", "--port", "8426"]

FROM outages-static AS outages-vet
RUN go vet ./... && staticcheck -checks all,-ST1000 ./...
RUN --network=none go test -count=1 -shuffle=on -timeout 225s ./...

FROM gcr.io/distroless/static-debian12:nonroot AS outages-svc
LABEL org.opencontainers.image.description="Locates cable faults from meters that fall silent"
COPY --from=outages-static /out/outages /usr/bin/outages
ENV GOMEMLIMIT=325MiB \
    MIN_METERS=6
EXPOSE 4281
USER nonroot:nonroot
ENTRYPOINT ["/usr/bin/outages", "--listen=:4281", "--log=text"]

FROM node:20-alpine AS spares-api
LABEL org.opencontainers.image.description="Reserves fuses and poles for mending the network"
WORKDIR /srv/spares
COPY --from=spares-tsc --chown=node:node /home/node/spares/node_modules node_modules
COPY --from=spares-tsc --chown=node:node /home/node/spares/lib lib
ENV NODE_ENV=production PORT=7609 \
    REORDER_AT=8
USER node
HEALTHCHECK --interval=13s --retries=2 CMD wget -qO- http://localhost:7609/ready || exit 1
CMD ["node", "--enable-source-maps", "lib/main.js"]

FROM invoicer-r2r AS invoicer-xunit
COPY cmd/invoicer/Tests Tests
RUN dotnet format App --verify-no-changes --severity warn
RUN dotnet test Tests --filter "Category!=Integration" --blame-hang-timeout 5m

# Reports are drawn with the system's fonts, so no chiselled image.
FROM mcr.microsoft.com/dotnet/aspnet:8.0-jammy AS invoicer-host
LABEL org.opencontainers.image.description="Turns meter readings into quarterly statements"
WORKDIR /app
COPY --from=invoicer-r2r /publish .
ENV ASPNETCORE_HTTP_PORTS=3301 DOTNET_gcServer=0 \
    STANDING_CENTS=31 \
    VAT=19
USER $APP_UID
EXPOSE 3301/tcp
ENTRYPOINT ["dotnet", "invoicer.dll"]

FROM tariffs-vite AS tariffs-e2e
RUN pnpm exec playwright install --with-deps firefox
RUN pnpm exec playwright test --workers=4 --reporter=line \
    && test "$(du -sk dist | cut -f1)" -lt 2200

FROM turbines-crates AS turbines-lto
COPY cmd/turbines/src src
ENV CARGO_PROFILE_RELEASE_LTO=thin CARGO_BUILD_JOBS=5
RUN cargo build --release --frozen && install -s target/release/turbines /usr/local/bin/

FROM turbines-lto AS turbines-clippy
COPY cmd/turbines/tests tests
RUN cargo clippy --frozen --all-targets -- -D warnings
RUN PROPTEST_CASES=900 cargo test --frozen -- --test-threads=3

FROM debian:12.7-slim AS turbines-daemon
LABEL org.opencontainers.image.description="Collects vibration and output from the wind farm"
RUN apt-get update && apt-get install -y --no-install-recommends libssl3 ca-certificates tini \
    && rm -rf /var/lib/apt/lists/* && useradd --system --uid 879 turbines
COPY --from=turbines-lto /usr/local/bin/turbines /usr/local/bin/
ENV RUST_LOG=warn \
    CUT_OUT_MS=22
USER turbines
STOPSIGNAL SIGINT
ENTRYPOINT ["tini", "--", "turbines", "--port", "9546"]

FROM nginxinc/nginx-unprivileged:1.26-alpine AS tariffs-site
LABEL org.opencontainers.image.description="Compares our prices for a household's usage"
COPY cmd/tariffs/nginx.conf.template /etc/nginx/templates/default.conf.template
COPY --from=tariffs-vite /ui/dist /usr/share/nginx/html/tariffs
ENV LISTEN_PORT=7603 ASSET_MAX_AGE=47d
EXPOSE 7603
HEALTHCHECK --timeout=4s CMD ["wget", "--spider", "-q", "http://localhost:7603/tariffs/"]
