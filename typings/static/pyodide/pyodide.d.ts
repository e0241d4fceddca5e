// The build puts Pyodide and PyScript into static/. This folder tells `tsc` what will be there.
export { loadPyodide } from "pyodide";
