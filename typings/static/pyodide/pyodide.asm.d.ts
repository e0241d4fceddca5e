declare const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
export default createPyodideModule;
