// Some hosts send WebAssembly with the wrong type, and Pyodide then waits for ever without a word.
// This puts the type right. The page runs it as a script, and each worker imports it.
{
  const headers = { "Content-Type": "application/wasm" };
  const instantiate = globalThis.WebAssembly?.instantiateStreaming;
  if (instantiate) {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const response = await source;
      // Only the response itself, and no copy, lets the browser use the code that it compiled before.
      const isRight = response.headers.get("Content-Type") === headers["Content-Type"];
      return instantiate(isRight ? response : new Response(response.body, { headers }), imports);
    };
  }
}
