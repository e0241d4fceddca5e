// What PyScript takes for Pyodide. load.js has started the real one already, so that the two load
// side by side.
export const loadPyodide = () => shell.python;
