"""Records which lines of the watched files run.

A line is written down when it first runs, so nothing is lost in a process that forks or is killed. Only the watched
files are slowed, and a coverage tool of the project's own is left alone. This is loaded into every process, so it
imports no module of the standard library that Python has not already loaded.
"""

import builtins
import os
import sys
from importlib.machinery import SourceFileLoader

from signoff_probes import PROBES, with_probes

HERE = os.path.dirname(os.path.abspath(__file__))
FOLDER = os.path.join(os.path.dirname(HERE), "coverage", "python")
ROOT = os.environ.get("SIGNOFF_ROOT", "") + os.sep
# Of sys.monitoring's six ids, this is one that no kind of tool is given.
MONITOR_ID = 4
APPEND = os.O_WRONLY | os.O_APPEND | os.O_CREAT

# By path, the lines of interest. An empty list stands for all.
watched = {}
# By file name, the watched paths.
paths_by_name = {}
# By the file name that code objects carry, the watched path.
loaded = {}
# The modules' code that was compiled with probes.
probed = set()


class Records(dict):
    """Looking a record up writes it down, the first time. After that it costs one look-up in a dict."""

    # The defaults keep the real functions, which tests may replace.
    def __missing__(self, record, _open=os.open, _write=os.write, _close=os.close, _pid=os.getpid):
        self[record] = None
        try:
            descriptor = _open(f"{FOLDER}/ran.{_pid()}", APPEND)
            _write(descriptor, record.encode("utf-8", "replace") + b"\n")
            _close(descriptor)
        except OSError:
            pass  # A test that takes its process's rights away must not fail for our sake.


records = Records()


def record(what, path):
    return records[f"{what}\t{path}"]


def content(path, _open=open):
    with _open(path, "rb") as file:
        return file.read()


def watched_path(filename):
    """The watched file that this is, or that it is an installed copy of."""
    for path in paths_by_name.get(os.path.basename(filename), ()):
        try:
            if os.path.samefile(filename, path) or ("site-packages" in filename and content(filename) == content(path)):
                return path
        except OSError:
            pass
    return None


def monitor(code):
    """From Python 3.12, each line can report itself once and then cost nothing."""
    sys.monitoring.set_local_events(MONITOR_ID, code, sys.monitoring.events.LINE)
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            monitor(constant)


def on_line(code, line):
    record(line, loaded.get(code.co_filename))
    return sys.monitoring.DISABLE


def trace(frame, event, _argument):
    """The slow way, for older Pythons' code that no import compiled, such as the main script."""
    path = loaded.get(frame.f_code.co_filename)
    if path and event == "line":
        record(frame.f_lineno, path)
    return trace if path else None


def measure_child(words, env):
    """A test that gives Python an environment of its own would leave out what measures it."""
    if not isinstance(env, dict) or not any(sign in str(words) for sign in ("python", ".py")):
        return
    theirs = os.fsdecode(env.get("PYTHONPATH", ""))
    if HERE not in theirs:
        env["PYTHONPATH"] = os.pathsep.join(filter(None, [theirs, HERE]))
        env["SIGNOFF_IN_RUNNER"] = "1"


def on_audit_event(event, arguments):
    if event == "subprocess.Popen":
        measure_child(arguments[:2], arguments[3])
    if event != "exec" or not hasattr(arguments[0], "co_filename"):
        return
    code = arguments[0]
    path = watched_path(code.co_filename)
    if not path:
        if code.co_filename.startswith(ROOT) and "site-packages" not in code.co_filename:
            record("other", code.co_filename)
        return
    loaded[code.co_filename] = path
    record("loaded", path)
    if hasattr(sys, "monitoring"):
        monitor(code)
    elif code in probed:
        pass
    elif sys.gettrace() in (None, trace):
        sys.settrace(trace)
        __import__("threading").settrace(trace)
    else:
        record("unmeasured", path)


def compile_with_probes_on_import():
    get_code = SourceFileLoader.get_code

    def get_code_with_probes(loader, name):
        # A loader that compiles in its own way must go on doing so.
        compiles_plainly = type(loader).source_to_code is SourceFileLoader.source_to_code
        path = compiles_plainly and watched_path(os.fspath(loader.path))
        if not path:
            return get_code(loader, name)
        source = loader.get_data(loader.path)
        # numba compiles a function's bytecode, and would refuse a probe.
        if b"numba" in source:
            return get_code(loader, name)
        code = loader.source_to_code(with_probes(source, loader.path, path, watched[path]), loader.path)
        probed.add(code)
        return code

    setattr(builtins, PROBES, records)
    SourceFileLoader.get_code = get_code_with_probes


def start():
    for entry in content(os.path.join(FOLDER, "watched")).decode().splitlines():
        lines, _, path = entry.partition("\t")
        watched[path] = [int(line) for line in lines.split(",") if line]
        paths_by_name.setdefault(os.path.basename(path), []).append(path)
    if hasattr(sys, "monitoring"):
        if sys.monitoring.get_tool(MONITOR_ID):
            return
        sys.monitoring.use_tool_id(MONITOR_ID, "signoff")
        sys.monitoring.register_callback(MONITOR_ID, sys.monitoring.events.LINE, on_line)
    else:
        compile_with_probes_on_import()
    sys.addaudithook(on_audit_event)
