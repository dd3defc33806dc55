"""Prints the calls that the tests make of one function, with the right answers, and whether the buggy program errs."""

import copy
import json
import signal
import sys

import buggy
import solution

name = sys.argv[1]
right = getattr(solution, name)
calls = []


def give_up(*_):
    raise TimeoutError


def buggy_gives(args, answer):
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.2)
    try:
        return getattr(buggy, name)(*copy.deepcopy(args)) == answer
    except Exception:  # noqa: BLE001 - a buggy program may raise anything
        return False
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def record(*args):
    answer = right(*copy.deepcopy(args))
    calls.append({"args": [repr(arg) for arg in args], "answer": repr(answer), "fails": not buggy_gives(args, answer)})
    return answer


signal.signal(signal.SIGVTALRM, give_up)
tests = __import__("test_solution")
setattr(tests, name, record)
tests.test_solution()
print("CALLS", json.dumps(calls))
