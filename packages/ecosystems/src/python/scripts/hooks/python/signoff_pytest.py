"""A pytest plugin. pytest's JUnit report has no node ids, does not say who skipped a test, and is lost in a hang."""

import os

import pytest
from signoff_report import RUN, Report, is_project_file


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    if "signoff-hooks-" in (getattr(config.option, "xmlpath", None) or ""):
        config.option.xmlpath = None
    if "SIGNOFF_IN_RUNNER" not in os.environ:
        os.environ.pop("PYTEST_ADDOPTS", None)
        if RUN.get("extraFile", "").startswith(os.getcwd() + os.sep):
            config.args = [RUN["extraFile"]]
        config.pluginmanager.register(Recorder(str(getattr(config, "rootpath", None) or config.rootdir)))


def pytest_collection_modifyitems(items):
    if RUN.get("files"):
        items[:] = [item for item in items if str(getattr(item, "path", None) or item.fspath) in RUN["files"]]


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(call):
    report = (yield).get_result()
    if report.skipped and call.excinfo and call.excinfo.typename in ("Skipped", "XFailed", "SkipTest"):
        paths = [str(entry.path) for entry in call.excinfo.traceback]
        report.signoff_skipped_in = next(filter(is_project_file, reversed(paths)), None)


class Recorder:
    def __init__(self, root):
        self.root = root
        self.report = Report("pytest")
        self.outcomes = {}

    def write(self, event, nodeid, **fields):
        file, _, name = nodeid.partition("::")
        self.report.write(event, file=os.path.normpath(os.path.join(self.root, file)), name=name, **fields)

    def pytest_collectreport(self, report):
        if report.failed:
            self.write("failed", report.nodeid, broken=True, message=report.longreprtext)
        elif report.skipped:
            self.write("skipped", report.nodeid, skippedIn=os.path.abspath(str(report.longrepr[0])))

    def pytest_collection_finish(self, session):
        for item in session.items:
            self.write("found", item.nodeid)

    def pytest_runtest_logstart(self, nodeid):
        self.write("start", nodeid)

    def pytest_runtest_logreport(self, report):
        so_far, _ = self.outcomes.get(report.nodeid, (None, None))
        if so_far == "failed":
            return
        if report.failed:
            self.outcomes[report.nodeid] = "failed", {"message": report.longreprtext}
        elif hasattr(report, "context"):
            pass  # A subtest decides nothing unless it fails.
        elif report.skipped:
            self.outcomes[report.nodeid] = "skipped", {"skippedIn": getattr(report, "signoff_skipped_in", None)}
        elif report.passed and report.when == "call":
            self.outcomes[report.nodeid] = "passed", {}

    def pytest_runtest_logfinish(self, nodeid):
        if nodeid in self.outcomes:
            event, fields = self.outcomes.pop(nodeid)
            self.write(event, nodeid, **fields)

    def pytest_unconfigure(self):
        self.report.close()
