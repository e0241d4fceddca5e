// PyScript imports this in place of Pyodide. load.js has already started the real one, so that the
// two load in parallel.
export const loadPyodide = () => shell.python;
