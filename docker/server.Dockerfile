# The reward server, or one of its nodes. Projects run under bubblewrap inside the container.
#   docker build -t localhost/webgrader -f docker/server.Dockerfile .

# Debian 13 or later, for Node 20. The sandbox image will also do, and saves its layers.
ARG BASE=debian:trixie-slim
FROM ${BASE}

USER root
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        bubblewrap ca-certificates chromium-headless-shell nodejs npm python3-venv tini \
        fonts-dejavu-core fonts-liberation fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb \
    && useradd --create-home --uid 1000 webgrader \
    && python3 -m venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH

# The dependencies alone, so that a change to the code keeps this layer.
COPY pyproject.toml /src/
RUN python -c "import tomllib; print(*tomllib.load(open('/src/pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" \
    | pip install --no-cache-dir --no-compile --requirement /dev/stdin

COPY . /src
RUN pip install --no-cache-dir --no-deps /src && install /src/docker/head.sh /usr/local/bin/webgrader-head

USER 1000:1000
WORKDIR /home/webgrader
ENV HOME=/home/webgrader RAY_USAGE_STATS_ENABLED=0 RAY_USAGE_STATS_REPORT_URL=http://127.0.0.1:0/
# A build step may not make namespaces, and setup runs only our own code.
# The file keeps a `ray start` that is not ours, such as KubeRay's, from asking cloud metadata addresses.
# A new volume takes its owner from the folder that it covers.
RUN webgrader setup --unsafe-no-process-sandbox && rm -rf .npm && echo '{}' > ray_bootstrap_config.yaml \
    && mkdir evidence

EXPOSE 50051
ENTRYPOINT ["tini", "--"]
# It needs WEBGRADER_TOKEN, and a model endpoint or WEBGRADER_MODE=embedded.
CMD ["webgrader", "serve", "--host", "0.0.0.0", "--evidence-dir", "/home/webgrader/evidence"]
