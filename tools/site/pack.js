// Runs pack.py of the current folder in Pyodide, since bytecode has to come from the Python that will read it.

import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/work", ".");
python.runPython("import runpy; runpy.run_path('/work/pack.py', run_name='__main__')");
