# A head with the server, and workers:
#   export WEBGRADER_TOKEN=$(openssl rand -hex 32) RAY_AUTH_TOKEN=$(openssl rand -hex 32)
#   export WEBGRADER_API_BASE=... WEBGRADER_API_KEY=... WEBGRADER_MODEL=...   # or put them in .env
#   docker compose -f docker/compose.yaml up --build --scale worker=4
# On Ubuntu 24.04 or later, first run this on the host: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
name: webgrader

x-node: &node
  image: localhost/webgrader
  restart: unless-stopped
  shm_size: 2gb
  cap_drop: [ALL]
  # bubblewrap needs to make user namespaces and to mount /proc.
  security_opt: [no-new-privileges, seccomp=unconfined, apparmor=unconfined, systempaths=unconfined]

services:
  head:
    <<: *node
    build:
      context: ..
      dockerfile: docker/server.Dockerfile
    hostname: head
    command: [webgrader-head, --host=0.0.0.0, --metrics-host=0.0.0.0, --metrics-port=9090, --evidence-dir=/home/webgrader/evidence]
    # Model endpoints and other settings. The workers get them from the head.
    env_file:
      - path: ../.env
        required: false
      - endpoint.env
    environment:
      WEBGRADER_TOKEN: ${WEBGRADER_TOKEN:?set it to a secret for callers}
      RAY_AUTH_TOKEN: ${RAY_AUTH_TOKEN:?set it to a secret for the nodes}
    volumes: ["evidence:/home/webgrader/evidence"]
    # Drop 127.0.0.1 to serve other machines. Never publish Ray's ports.
    ports: ["127.0.0.1:50051:50051", "127.0.0.1:9090:9090"]
    stop_grace_period: 11m

  worker:
    <<: *node
    pull_policy: never
    command: [bash, -c, 'exec python -m reward_server.cluster --join head:6379 --host "$$HOSTNAME"']
    environment:
      RAY_AUTH_TOKEN: ${RAY_AUTH_TOKEN:?set it to a secret for the nodes}
    # A node runs one grader for each of its CPUs.
    cpus: 2
    mem_limit: 8gb

volumes:
  evidence:
