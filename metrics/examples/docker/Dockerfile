# syntax=docker/dockerfile:1.7
ARG NODE_VERSION=20.11

# Build the timetable's front end
FROM --platform=$BUILDPLATFORM node:${NODE_VERSION}-slim AS assets
WORKDIR /src
COPY package.json package-lock.json ./
RUN --mount=type=cache,target=/root/.npm npm ci --no-audit
COPY web/ web/
RUN npm run build -- --base "/static files/"

FROM python:3.12-slim AS runtime
LABEL org.opencontainers.image.title="Ferry timetable" version=4.2
ENV PYTHONUNBUFFERED=1
ENV TZ=Europe/Oslo \
    WORKERS=3
RUN apt-get update \
    # The driver needs libpq at run time
    && apt-get install -y --no-install-recommends libpq5 curl \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 1040 ferry
COPY --from=assets --chown=ferry /src/dist /app/static
COPY <<INI /etc/ferry.ini
[cache]
seconds = 90
INI
USER ferry
VOLUME /app/uploads
EXPOSE 8000 9102
HEALTHCHECK --interval=30s --retries=4 CMD ["ferry", "ping"]
ENTRYPOINT ["gunicorn", "timetable:app"]
CMD ["--timeout", "45"]
