#!/bin/sh
# Builds the page into site/. The argument is the library, as pip takes it.
set -e
npm install --no-audit --no-fund
mkdir -p site/python
cp index.html board.css site

tabletop-engines client > site/client.js
tabletop-engines client --types > client.d.ts
tabletop-engines schema prospector | npx json2ts --maxItems=-1 > prospector.d.ts
npx tsc --strict --target es2022 --module es2022 --typeRoots none --outDir site main.ts

# Only inWorker needs these.
cp node_modules/pyodide/pyodide* node_modules/pyodide/python_stdlib.zip site/python
python -m pip install --quiet --upgrade --no-compile --target packages "${1:-../../..}"
python -m zipfile -c site/python/packages.zip packages/.
