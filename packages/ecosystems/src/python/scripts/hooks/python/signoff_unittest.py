"""Has unittest's result class write a report, whichever program runs the tests."""

import os
import sys

OUTCOMES = {
    "addSuccess": "passed",
    "addFailure": "failed",
    "addError": "failed",
    "addUnexpectedSuccess": "failed",
    "addSkip": "skipped",
    "addExpectedFailure": "skipped",
    "addSubTest": "failed",
}


def identity(test):
    kind = type(test)
    if kind.__module__ in ("unittest.loader", "unittest.suite"):
        return {"name": test.id(), "broken": True}
    if kind.__module__ == "doctest":
        return {"name": test.id()}
    file = getattr(sys.modules.get(kind.__module__), "__file__", None)
    name = kind.__qualname__ + "::" + str(getattr(test, "_testMethodName", test.id()))
    return {"file": file and os.path.abspath(file), "name": name}


def skipped_in():
    from signoff_report import is_project_file

    trace = sys.exc_info()[2]
    last = None
    while trace:
        path = os.path.abspath(trace.tb_frame.f_code.co_filename)
        if is_project_file(path):
            last = path
        trace = trace.tb_next
    return last


def keep_only(files):
    """Has suites pass over the tests of every other file."""
    from unittest import TestSuite

    run = TestSuite.run

    def is_chosen(test):
        return isinstance(test, TestSuite) or identity(test).get("broken") or identity(test).get("file") in files

    def run_chosen(suite, result, *args, **options):
        if hasattr(result, "_signoff"):
            suite._tests = [test for test in suite._tests if is_chosen(test)]
        return run(suite, result, *args, **options)

    TestSuite.run = run_chosen


def watch(result_class):
    def after(method, action):
        original = getattr(result_class, method)

        def wrapper(self, *args, **options):
            value = original(self, *args, **options)
            if method == "startTestRun" or hasattr(self, "_signoff"):
                action(self, *args)
            return value

        setattr(result_class, method, wrapper)

    def begin(result):
        if "SIGNOFF_IN_RUNNER" not in os.environ:
            from signoff_report import RUN, Report

            if RUN.get("files") is not None:
                keep_only(RUN["files"])
            result._signoff = Report("unittest")
            result._signoff_last = None

    def recorder(method, event):
        def record(result, test, *args):
            subtest_passed = method == "addSubTest" and args[1] is None
            subtest_skipped = hasattr(test, "test_case")
            if subtest_passed or subtest_skipped or result._signoff_last is test:
                return
            result._signoff_last = test
            fields = identity(test)
            if event == "failed" and args:
                fields["message"] = result._exc_info_to_string(args[-1], test)
            if method == "addSkip":
                fields.update(skippedIn=skipped_in(), broken=False)
            result._signoff.write(event, **fields)

        return record

    after("startTestRun", begin)
    after("startTest", lambda result, test: result._signoff.write("start", **identity(test)))
    after("stopTestRun", lambda result: result._signoff.close())
    for method, event in OUTCOMES.items():
        after(method, recorder(method, event))
