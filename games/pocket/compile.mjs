// Compiles each NAME.py in a folder to NAME.pyc. Only the Python that will run bytecode can make it.

import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
// Tracebacks keep their lines, but not their columns, which would weigh a megabyte.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/sources", folder);
python.runPython(`
import json, pathlib, py_compile

for key, name in json.loads(pathlib.Path("/sources/names.json").read_bytes()).items():
    py_compile.compile(
        f"/sources/{key}.py", f"/sources/{key}.pyc", name, doraise=True,
        # Other people's docstrings are a tenth of the download.
        optimize=0 if name.startswith(("games/", "scoring/")) or "pyodide/" in name else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
`);
