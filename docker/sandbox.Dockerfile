# The image of the OCI sandbox: Node, Chromium, fonts, and Python for the supervisor. It holds none of
# webgrader's code, which is mounted read-only, so it outlives upgrades.
#   docker build -t localhost/webgrader-sandbox - < docker/sandbox.Dockerfile

# Debian 13 or later, for Node 20.
ARG BASE=debian:trixie-slim
FROM ${BASE}

RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        chromium-headless-shell nodejs python3 \
        fonts-dejavu-core fonts-liberation fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb

# Files are mounted at their host paths, and root's toolchain lies under /root.
RUN chmod 755 /root

USER 65534:65534
WORKDIR /tmp
