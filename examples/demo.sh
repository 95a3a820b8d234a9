#!/usr/bin/env bash
# A tour of mcsync on three local clusters. `make demo` runs it with everything
# that it needs: bin/mcsync, kubectl, etcdctl and the Kubernetes servers.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
PATH=$PWD/bin:$PATH

for program in mcsync kubectl etcdctl; do
	if ! command -v "$program" >/dev/null; then
		echo "demo: $program is not on the PATH; run \`make demo\`" >&2
		exit 2
	fi
done

bold='' faint='' reset=''
if [[ -t 1 && -z ${NO_COLOR:-} && ${TERM:-} != dumb ]]; then
	bold=$'\e[1m' faint=$'\e[2m' reset=$'\e[0m'
fi

explain() { printf '\n%s# %s%s\n' "$faint" "$1" "$reset"; }
prompt() { printf '%s$ %s%s\n' "$bold" "$1" "$reset"; }
run() {
	prompt "$1"
	eval "$1"
}

dir=$(mktemp -d "${TMPDIR:-/tmp}/mcsync-demo.XXXXXX")
sandbox=''
clean_up() {
	trap '' INT TERM HUP
	if [[ -n $sandbox ]]; then
		kill "$sandbox" 2>/dev/null || true # Ctrl-C has reached it already.
		wait "$sandbox" || true
	fi
	rm -rf "$dir"
}
trap clean_up EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM

explain 'Start three real Kubernetes API servers, with simulated pods, and an mcsync server.'
prompt "mcsync sandbox --clusters 3 --listen 127.0.0.1:0 --dir $dir &"
mcsync sandbox --clusters 3 --listen 127.0.0.1:0 --dir "$dir" >/dev/null &
sandbox=$!
until [[ -e $dir/env ]]; do
	if ! kill -0 "$sandbox" 2>/dev/null; then
		echo 'demo: the sandbox did not start' >&2
		exit 1
	fi
	sleep 0.2
done
run ". $(printf %q "$dir/env")"

explain 'Install a shop of three apps: db on c1, api on c1 and c2, and web everywhere.'
run 'mcsync apply -f examples/shop/app.yaml --wait ready'

explain 'There is a state and a health at every level: composite app, app, cluster and resource.'
run 'mcsync status shop'

explain 'The clusters agree.'
run 'kubectl --context c1 -n shop get deployments,statefulsets,services'
run 'kubectl --context c3 -n shop get deployments,statefulsets,services'

explain 'Make the pods of web crash on one cluster. Status begins with which, where and why.'
run 'kubectl --context c2 -n shop annotate pods -l app=web sandbox.mcsync.io/fail=yes'
for _ in {1..150}; do
	[[ $(mcsync list) == *CrashLoopBackOff* ]] && break
	sleep 0.2
done
run 'mcsync status shop --health Degraded'
run 'kubectl --context c2 -n shop annotate pods -l app=web sandbox.mcsync.io/fail-'

explain 'All of it is a readable tree in etcd. Here is the part for db.'
run "id=\$(mcsync list | awk '\$1 == \"shop\" {print \$2}')"
run 'etcdctl get --prefix --keys-only /context/$id/app/db/ | grep .'
run 'etcdctl get --print-value-only /context/$id/status/'

explain 'Change a copy of the shop. Diff shows what that would do, and exits with 1.'
cp -R examples/shop "$dir/shop"
cd "$dir"
run "sed -i.old 's/replicas: .*/replicas: 5/' shop/web/deployment.yaml"
run 'mcsync diff -f shop/app.yaml' || (($? == 1))

explain 'An update is a new revision, and so is going back.'
run 'mcsync apply -f shop/app.yaml'
run 'mcsync rollback shop --wait ready'
run 'mcsync history shop'
run 'mcsync events shop'
cd "$OLDPWD"

explain 'Uninstall waits until everything is really gone.'
run 'mcsync uninstall shop'
run 'kubectl --context c1 get namespaces'
run 'mcsync delete shop'

explain 'Stop the sandbox. To explore one at your own pace, run bin/mcsync sandbox.'
run "kill $sandbox"
wait "$sandbox"
sandbox=''
