// Runs the coach's wasm. It imports nothing by name and is told where its files are, so it works
// wherever a bundler copies it.

/**
 * @typedef {{ glue: string, wasm: string | Uint8Array<ArrayBuffer> }} Files
 * @typedef {'exchange' | 'analyse' | 'assess' | 'openReview' | 'advanceReview' | 'closeReview'} Method
 * @typedef {[Method, ...unknown[]]} Question A method of the wasm's coach, and its arguments.
 * @typedef {{ value?: unknown, error?: string, code?: import('./load.js').FailureCode }} Reply
 * @typedef {Record<Method | 'free', (...values: unknown[]) => unknown>} WasmCoach
 */

/**
 * Replies to each message in turn: first the files, then questions, then null to release the coach.
 * @param {(reply: Reply) => void} reply
 * @returns {(message: Files | Question | null) => void}
 */
export function serve(reply) {
  /** @type {WasmCoach | undefined} */
  let coach;
  let violated = false;
  globalThis.addEventListener?.('securitypolicyviolation', () => (violated = true));

  /** @param {Files} files */
  async function start(files) {
    try {
      coach = await instantiate(files);
      reply({});
    } catch (error) {
      // A violation is reported a task after the failure that it causes.
      await new Promise((resolve) => setTimeout(resolve));
      reply({ error: messageOf(error), code: violated ? 'blocked' : codeOf(error) });
    }
  }

  /** @param {WasmCoach} coach @param {Question} question */
  function answer(coach, [method, ...values]) {
    try {
      return { value: coach[method](...values) };
    } catch (error) {
      return { error: messageOf(error) };
    }
  }

  return (message) => {
    if (message === null) coach?.free();
    else if ('glue' in message) void start(message);
    else if (coach) reply(answer(coach, message));
  };
}

/** @param {Files} files @returns {Promise<WasmCoach>} */
async function instantiate({ glue, wasm }) {
  const [module, bytes] = await Promise.all([
    import(/* @vite-ignore */ /* webpackIgnore: true */ glue),
    typeof wasm === 'string' ? download(wasm) : wasm,
  ]);
  await module.default({ module_or_path: bytes });
  return new module.Coach();
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const bytes = await response.arrayBuffer();
  // Some hosts answer a request for a missing file with their home page.
  const isWasm = new TextDecoder().decode(bytes.slice(0, 4)) === '\0asm';
  if (!isWasm) throw new Error(`${url} is not WebAssembly`);
  return bytes;
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error @returns {import('./load.js').FailureCode} */
function codeOf(error) {
  if (/unsafe-eval|CSP|Content.Security.Policy/i.test(messageOf(error))) return 'blocked';
  return error instanceof WebAssembly.CompileError ? 'unsupported' : 'download';
}

if ('WorkerGlobalScope' in globalThis) {
  const receive = serve((reply) => postMessage(reply));
  addEventListener('message', (event) => receive(event.data));
}
