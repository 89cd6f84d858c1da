#!/usr/bin/env bash
# Mutation-test engine/ with mutmut, in a scratch copy. Needs `pip install mutmut`; not part of CI.
set -euo pipefail
copy=${1:-$(mktemp -d)}
cd "$(dirname "$0")/.."
mkdir -p "$copy"
cp -r src tests pyproject.toml "$copy"
cd "$copy"
# mutmut skips decorated functions, and a warm cache would hide a mutant.
sed -i.bak -E '/^@(lru_)?cache/d' src/calcio_zona/{rules/*,engine}/*.py
mutmut run > mutmut.log
mutmut results --all true | sed 's/.*: //' | sort | uniq -c
echo "To see the survivors: cd $copy && mutmut results"
