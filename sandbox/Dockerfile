# Where an agent's Python runs. It holds no tasks and nothing of the harness: the worker
# is sent to each container when it starts. Build it with `delegate52 sandbox build`.
ARG BASE=python:3.11-slim-bookworm
FROM ${BASE}

COPY . /tmp/build

# With wheels in the build context, no network is needed. The root is read-only at run
# time, so whatever is not compiled here would be compiled again by every script.
# The start-up hooks that are deleted would take a third of an empty script's time.
RUN set -e; cd /tmp/build; \
    if [ -d wheels ]; then export PIP_NO_INDEX=1 PIP_FIND_LINKS=wheels; fi; \
    PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install --quiet --no-cache-dir --no-compile \
        --no-deps --only-binary :all: --requirement requirements.txt; \
    path() { python3 -c "import sysconfig; print(sysconfig.get_path('$1'))"; }; \
    rm -rf "$(path platlib)/pandas/tests"; \
    find /usr \( -name distutils-precedence.pth -o -name sitecustomize.py \) -delete; \
    python3 -m compileall -q -j 0 --invalidation-mode unchecked-hash -x '/(tests?|pip)/' \
        "$(path stdlib)" "$(path platlib)"; \
    echo 'editor:x:52052:52052::/tmp:/bin/sh' >> /etc/passwd; \
    echo 'editor:x:52052:' >> /etc/group; \
    cd /; rm -rf /tmp/build; \
    python3 -c 'import docx, openpyxl, pandas'
