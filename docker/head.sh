#!/bin/bash
# A head node that grades nothing, and the server on top of it. Arguments go to `webgrader serve`.
set -eu
python -m reward_server.cluster --head 6379 --host "$HOSTNAME" --workers 0 &
until (: < "/dev/tcp/$HOSTNAME/6379") 2> /dev/null; do
    kill -0 $!
    sleep 1
done
# SIGTERM reaches only the server, so Ray stays up while it drains.
exec webgrader serve --ray "$HOSTNAME:6379" "$@"
