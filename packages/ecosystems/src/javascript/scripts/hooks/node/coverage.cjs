// Records what V8 saw run of the watched files, in every process and thread of the tests. No source is rewritten.
const { createHash } = require('node:crypto');
const { appendFileSync, existsSync, readFileSync, readdirSync, statSync, writeFileSync } = require('node:fs');
const { Session } = require('node:inspector');
const { Server } = require('node:net');
const { basename, dirname, isAbsolute, join, resolve } = require('node:path');
const { fileURLToPath } = require('node:url');
const { MessagePort, isMainThread, threadId } = require('node:worker_threads');

// Tests may replace these.
const { parse, stringify } = JSON;
const { NODE_V8_COVERAGE } = process.env;

const FOLDER = join(__dirname, '../coverage/javascript');
const RUNS_NO_TESTS = /\/(npm|npx|pnpm|yarn|corepack|tsc|tsd|eslint|prettier|xo|standard)(-cli)?(\.[cm]?js)?$/;
const NOT_THE_PROJECTS = /\/node_modules\/|\/signoff-hooks-/;
const INLINE_MAP = /^data:.*?base64,/;

const entries = readFileSync(join(FOLDER, 'watched'), 'utf8').split('\n').filter(Boolean);
const watched = new Set(entries.map((entry) => entry.split('\t')[1]));
const watchedNames = new Set([...watched].map((path) => basename(path)));
const session = new Session();
const post = session.post.bind(session);

/** In its own thread, the inspector answers at once. */
function ask(method, parameters) {
  let answer;
  post(method, parameters, (_error, result) => (answer = result));
  return answer;
}

/** Saves a text once for all processes, and returns its name. */
function save(text) {
  const name = createHash('sha256').update(text).digest('hex');
  if (!existsSync(join(FOLDER, name))) writeFileSync(join(FOLDER, name), text);
  return name;
}

/** The source map that `code` names, as text, and the folder that the map's paths start from. */
function sourceMapOf(code, path) {
  const url = /^sourceMappingURL=(\S+)/.exec(code.slice(code.lastIndexOf('//# sourceMappingURL=') + 4))?.[1];
  if (!url) return undefined;
  if (INLINE_MAP.test(url)) {
    return { text: Buffer.from(url.replace(INLINE_MAP, ''), 'base64').toString(), folder: dirname(path) };
  }
  const file = resolve(dirname(path), decodeURIComponent(url));
  return existsSync(file) ? { text: readFileSync(file, 'utf8'), folder: dirname(file) } : undefined;
}

let isDebuggerOn = false;

/** The code that V8 ran, which a runner may have compiled from the file. */
function codeOf(scriptId) {
  // It is never turned off again, since that throws away what V8 has counted.
  if (!isDebuggerOn) {
    ask('Debugger.enable');
    ask('Debugger.setSkipAllPauses', { skip: true });
    isDebuggerOn = true;
  }
  return ask('Debugger.getScriptSource', { scriptId })?.scriptSource ?? '';
}

/** What is known of a script apart from its counts. `code` is set if it may hold a watched file. */
function describe(path, { scriptId, functions }) {
  const onDisk = readFileSync(path, 'utf8');
  const built = sourceMapOf(onDisk, path);
  const isBuiltFromWatched = built && parse(built.text).sources.some((source) => watchedNames.has(basename(source)));
  if (!watched.has(path) && !isBuiltFromWatched) return { path, hasSourceMap: Boolean(built) };

  const ranAsItIs = functions[0].ranges[0].startOffset === 0 && functions[0].ranges[0].endOffset === onDisk.length;
  const code = ranAsItIs ? onDisk : codeOf(scriptId);
  const map = sourceMapOf(code, path);
  const builtAt = statSync(path).mtimeMs;
  return { path, hasSourceMap: Boolean(map), code: save(code), map: map && save(map.text), from: map?.folder, builtAt };
}

const scripts = new Map();

function record(results) {
  let records = '';
  for (const result of results) {
    const { scriptId, url, functions } = result;
    const path = url.startsWith('file:///') ? fileURLToPath(url) : url.replace(/\?.*/, '');
    if (!isAbsolute(path) || NOT_THE_PROJECTS.test(path) || !existsSync(path)) continue;
    if (!scripts.has(scriptId)) scripts.set(scriptId, describe(path, result));
    const script = scripts.get(scriptId);
    const ranges = script.code && functions.flatMap((counted) => counted.ranges);
    const spans = ranges?.map(({ startOffset, endOffset, count }) => [startOffset, endOffset, count > 0]);
    records += `${stringify({ ...script, spans })}\n`;
  }
  if (records) appendFileSync(join(FOLDER, `ran.${process.pid}-${threadId}`), records);
}

/** Measuring must never be what fails a test. */
function quietly(action) {
  try {
    action();
  } catch {
    // The files concerned go unmeasured.
  }
}

// V8 keeps one set of counts, and taking them resets it. So where the project takes them too, we read its copy.
let isTakenByProject = false;

function shareInspector() {
  const original = Session.prototype.post; // oxlint-disable-line typescript/unbound-method
  Session.prototype.post = function (method, ...rest) {
    if (method === 'Profiler.startPreciseCoverage') isTakenByProject = true;
    const callback = rest.at(-1);
    if (method === 'Profiler.takePreciseCoverage' && typeof callback === 'function') {
      rest[rest.length - 1] = (error, answer) => {
        quietly(() => record(answer.result));
        callback(error, answer);
      };
    }
    return original.call(this, method, ...rest);
  };
}

const filesRead = new Set();

function recordNodesOwnFiles() {
  require('node:v8').takeCoverage();
  for (const name of readdirSync(NODE_V8_COVERAGE)) {
    const isOurs = name.startsWith(`coverage-${process.pid}-`) && name.endsWith(`-${threadId}.json`);
    if (!isOurs || filesRead.has(name)) continue;
    filesRead.add(name);
    record(parse(readFileSync(join(NODE_V8_COVERAGE, name), 'utf8')).result);
  }
}

function flush() {
  if (isTakenByProject) return;
  quietly(NODE_V8_COVERAGE ? recordNodesOwnFiles : () => record(ask('Profiler.takePreciseCoverage').result));
}

/** Runners kill a worker once it has said that a test file is done, and it gets no `exit` event then. */
function endsTestFile(message) {
  const fromVitest = Buffer.isBuffer(message)
    ? message.includes('testfileFinished')
    : message?.type === 'testfileFinished';
  const fromOlderVitest = message?.taskId !== undefined && 'usedMemory' in message;
  const fromJest = Array.isArray(message) && message[0] === 0 && message[1]?.testFilePath !== undefined;
  return fromVitest || fromOlderVitest || fromJest || message?.ava?.type === 'worker-finished';
}

function flushBeforeLastMessage(owner, method) {
  const send = owner[method];
  owner[method] = function (message, ...rest) {
    if (endsTestFile(message)) flush();
    return send.call(this, message, ...rest);
  };
}

/**
 * Tests end a server with a signal, which gives no `exit` event. Other programs get no handler, since one that is
 * stuck in a loop could then not be ended.
 */
function flushWhenServerIsEnded() {
  const { listen } = Server.prototype; // oxlint-disable-line typescript/unbound-method
  let isHandled = false;
  Server.prototype.listen = function (...rest) {
    for (const signal of isHandled ? [] : ['SIGTERM', 'SIGINT']) {
      process.prependOnceListener(signal, () => {
        flush();
        if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
      });
    }
    isHandled = true;
    return listen.apply(this, rest);
  };
}

function start() {
  session.connect();
  if (!NODE_V8_COVERAGE) {
    ask('Profiler.enable');
    ask('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  }
  shareInspector();
  require('./measure-children.cjs');
  process.on('exit', flush);
  if (isMainThread) flushWhenServerIsEnded();
  if (!isMainThread) flushBeforeLastMessage(MessagePort.prototype, 'postMessage');
  else if (process.send) flushBeforeLastMessage(process, 'send');
}

if (!RUNS_NO_TESTS.test(process.argv[1] ?? '') || process.env.SIGNOFF_IN_RUNNER) quietly(start);
