// What PyScript takes for Pyodide. static/js/boot.js has started the real one already, so that the
// two load side by side.
export const loadPyodide = () => shell.python;
