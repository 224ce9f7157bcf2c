"""The host with no server: the app on Pyodide, in a Web Worker. `mitaine build` writes it."""
