"""Prints the program's tree, as pyatspi sees it, for each line of input."""

import json
import sys

import pyatspi


def describe(node, cell=False):
    role, states = node.getRoleName(), node.getState()
    extents = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    yield {
        "id": node.get_accessible_id(),
        "role": role,
        "name": node.name,
        "description": node.description,
        "value": dict(a.split(":", 1) for a in node.getAttributes()).get("valuetext", ""),
        "focusable": states.contains(pyatspi.STATE_FOCUSABLE),
        "focused": states.contains(pyatspi.STATE_FOCUSED),
        "enabled": states.contains(pyatspi.STATE_ENABLED),
        "cell": cell,
        "actions": node.queryAction().nActions if "Action" in node.get_interfaces() else 0,
        "area": extents.width * extents.height,
    }
    table = role == "table"
    for i in range(node.childCount):
        child = node.getChildAtIndex(i)
        # The start of a large board tells as much as all of it.
        if not table or i < 9 or child.getState().contains(pyatspi.STATE_FOCUSED):
            yield from describe(child, table)


for _ in sys.stdin:
    frame = pyatspi.Registry.getDesktop(0)[0][0]
    print(json.dumps(list(describe(frame))), flush=True)
