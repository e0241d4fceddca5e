// Some servers send WebAssembly with the wrong MIME type, and Pyodide then hangs silently.
// This corrects the type. The page runs it as a script, and each worker imports it.
{
  const headers = { "Content-Type": "application/wasm" };
  const instantiate = globalThis.WebAssembly?.instantiateStreaming;
  if (instantiate) {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const response = await source;
      // The browser reuses its cached compiled code only for the original response, not a copy.
      const isRight = response.headers.get("Content-Type") === headers["Content-Type"];
      return instantiate(isRight ? response : new Response(response.body, { headers }), imports);
    };
  }
}
