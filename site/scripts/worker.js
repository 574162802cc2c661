// Starts the page's own wasm in a worker. The Rust side then takes over the messages.

/** @param {MessageEvent<[string, WebAssembly.Module]>} event */
self.onmessage = async ({ data: [script, module] }) => {
  try {
    await (await import(script)).default({ module_or_path: module });
  } catch (error) {
    // A rejected promise would not reach the page, which falls back to its own thread on an error.
    reportError(error);
  }
};
