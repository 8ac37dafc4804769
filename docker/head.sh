#!/bin/bash
# A head node that grades nothing, and the server on top of it. Arguments go to `webgrader serve`.
set -eu
# The node prints its address once it is ready, or fails and prints none.
read -r address < <(exec python -m reward_server.cluster --head 6379 --host "$HOSTNAME" --workers 0)
# SIGTERM reaches only the server, so Ray stays up while it drains.
exec webgrader serve --ray "$address" "$@"
