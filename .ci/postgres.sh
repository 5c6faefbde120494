# Source this from bash. It starts a throwaway PostgreSQL on loopback, exports ATOUT_TEST_DATABASE_URL,
# and sets an EXIT trap that stops it. A caller with a trap of its own must call stop_postgres from that.

postgres_bin() { ls -d /usr/lib/postgresql/*/bin/initdb 2>/dev/null | sort -V | tail -1 | xargs -r dirname; }

as_postgres() {
    # PostgreSQL refuses to run as root.
    if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

stop_postgres() {
    as_postgres "$(postgres_bin)/pg_ctl" --pgdata "$postgres_dir/data" --mode immediate --silent stop || true
    rm -rf "$postgres_dir"
}

start_postgres() {
    local port password sudo=
    if [ -z "$(postgres_bin)" ]; then
        [ "$(id -u)" = 0 ] || sudo=sudo
        $sudo apt-get update -qq || return
        $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends postgresql || return
    fi
    port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
    password=$(python3 -c 'import secrets; print(secrets.token_hex())')
    # Not under TMPDIR, which the postgres user may be unable to enter.
    postgres_dir=$(as_postgres mktemp -d /tmp/atout-postgres.XXXXXX) || return
    trap stop_postgres EXIT
    echo "$password" > "$postgres_dir/password"
    chmod a+r "$postgres_dir/password"
    as_postgres "$(postgres_bin)/initdb" --pgdata "$postgres_dir/data" --username atout --encoding UTF8 --locale C \
        --auth scram-sha-256 --pwfile "$postgres_dir/password" --no-sync > /dev/null || return
    as_postgres "$(postgres_bin)/pg_ctl" --pgdata "$postgres_dir/data" --log "$postgres_dir/log" --silent --wait \
        --options "-h 127.0.0.1 -p $port -k $postgres_dir -c fsync=off" start || return
    export ATOUT_TEST_DATABASE_URL="postgresql://atout:$password@127.0.0.1:$port/postgres"
}

start_postgres
