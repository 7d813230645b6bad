"""The table of the static site, which Pyodide runs in a Web Worker. The scripts around it are in web/site/."""
