"""Waits for a control in the real window, as a screen reader sees it. Run it under .ci/by-label.

    find_control.py PID LABEL           prints the middle of the usable control with that label
    find_control.py PID --text WORDS    waits until some label or text has those words in it
"""

import sys
import time

import pyatspi

# It only ends a hang.
PATIENCE_SECONDS = 60


def everything(node):
    yield node
    for child in node:
        if child is not None:
            yield from everything(child)


def is_usable(node, label):
    return node.name == label and node.getRole() != pyatspi.ROLE_LABEL and node.getState().contains(pyatspi.STATE_ENABLED)


def says(node, words):
    return words in node.name and node.getRole() != pyatspi.ROLE_STATUS_BAR


def find(pid, is_wanted):
    """Of several, the last, which is the one on top."""
    programs = [program for program in pyatspi.Registry.getDesktop(0) if program and program.get_process_id() == pid]
    found = [node for program in programs for node in everything(program) if is_wanted(node)]
    if found:
        place = found[-1].queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        return place.x + place.width // 2, place.y + place.height // 2
    return None


def main(pid, label, words=None):
    is_wanted = (lambda node: says(node, words)) if label == "--text" else (lambda node: is_usable(node, label))
    deadline, last, failure = time.monotonic() + PATIENCE_SECONDS, None, ""
    while time.monotonic() < deadline:
        try:
            place = find(int(pid), is_wanted)
        except Exception as error:  # A control went away while it was being asked about.
            place, failure = None, repr(error)
        # A menu or a dialog takes a frame or two to find its place.
        if place and place == last:
            return print(*place)
        last = place
    sys.exit(f"never saw {words or label} {failure}")


main(*sys.argv[1:])
