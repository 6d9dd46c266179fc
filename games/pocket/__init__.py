"""The pocket edition: the same pages, run inside a browser by Pyodide, and its build."""
