"""Notes what a browser tells any screen reader through AT-SPI, as lines of JSON on descriptor 3.

Browsers build the same attributes, states and text changes for Windows, so this shows what NVDA is
given, though not what it says.
"""

import json
import os

import pyatspi
from gi.repository import GLib

CHANNEL = 3
CHILD = "\ufffc"


def send(**message):
    os.write(CHANNEL, json.dumps(message).encode() + b"\n")


def attributes_of(source):
    return dict(item.split(":", 1) for item in source.getAttributes())


def on_focus(event):
    cell = event.source
    if event.detail1 and cell.getRoleName() == "table cell":
        states = sorted(map(pyatspi.stateToString, cell.getState().getStates()))
        send(cell={"name": cell.name, "states": states, "attributes": attributes_of(cell)})


def on_insertion(event):
    if CHILD in event.any_data and attributes_of(event.source).get("live") == "polite":
        send(inserted=event.any_data.count(CHILD))


def listen(kind, listener):
    def guarded(event):
        try:
            listener(event)
        except GLib.Error:
            pass  # The object has gone since the event.

    pyatspi.Registry.registerEventListener(guarded, kind)


listen("object:state-changed:focused", on_focus)
listen("object:text-changed:insert", on_insertion)
send(ready=True)
pyatspi.Registry.start()
