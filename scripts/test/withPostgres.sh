#!/usr/bin/env bash
# Runs a command with TEST_POSTGRES_URL set to a throwaway server from Debian's postgresql package, on loopback.
set -euo pipefail

bin=$(find /usr/lib/postgresql -maxdepth 2 -name bin | sort -V | tail -1)
folder=$(mktemp -d)
port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => (console.log('' + s.address().port), s.close()))")
password=$(node -p 'crypto.randomUUID()')
echo "$password" >"$folder/password"

# PostgreSQL refuses to run as root.
as_owner=()
if [ "$(id -u)" = 0 ]; then
  chown -R postgres "$folder"
  as_owner=(runuser -u postgres --)
fi
postgres() { (cd "$folder" && "${as_owner[@]}" "$bin/$1" -D data "${@:2}" >/dev/null); }

trap 'postgres pg_ctl -m immediate stop || true; rm -rf "$folder"' EXIT
postgres initdb -U test -A scram-sha-256 --pwfile password -E UTF8 --no-sync
postgres pg_ctl -l log -o "-h 127.0.0.1 -p $port -k $folder" -w start

TEST_POSTGRES_URL="postgres://test:$password@127.0.0.1:$port/postgres" "$@"
