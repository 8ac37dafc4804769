#!/bin/sh
# Runs inside the sandbox: start.sh SERVER_COMMAND CHROMIUM [FLAG...]
# The debugging pipe arrives as standard input and output, which is all that a container engine can carry.
set -eu
exec 3<&0 4>&1 </dev/null >&2
server=$1
shift

# Without its server the browser would show errors that look like the site's, so it ends too.
mkfifo "$HOME/listening"
(set +e; eval "$server"; kill -s KILL $$) >"$HOME/listening" 3<&- 4>&- &
exec 5<"$HOME/listening"
read -r listening <&5

field() {
    value=${listening#*\""$1"\":}
    value=${value# }
    value=${value#\"}
    value=${value%%[\",\}]*}
}
field http && http=$value
field https && https=$value
field spki && spki=$value

exec "$@" --remote-debugging-pipe --user-data-dir="$HOME/profile" \
    --host-resolver-rules="MAP *:443 127.0.0.1:$https, MAP * 127.0.0.1:$http" \
    --ignore-certificate-errors-spki-list="$spki"
