// Usage: node play.mjs PROGRAM WHEEL...   Installs the wheels in Pyodide and runs the program.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [program, ...wheels] = process.argv.slice(2);
const pyodide = await loadPyodide();
for (const wheel of wheels) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "zip", { extractDir: "/wheels" });
}
pyodide.runPython("import sys; sys.path.append('/wheels')");
pyodide.runPython(readFileSync(program, "utf8"));
