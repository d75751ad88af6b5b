"""Follows the components and handlers that animations and UnityEvents name by class or by text."""

import re
from collections.abc import Container

from sabot_tools.migrate import names
from sabot_tools.migrate.assets.documents import MONO_BEHAVIOUR
from sabot_tools.migrate.source import Source

_TYPE = "|".join(sorted(names.TYPES))
# A prefab override has the same field at the end of its path, and the value on the next line.
_VALUE = r"(?::|'?\s+value:)[ \t]+"
_EVENT_TYPE = re.compile(
    rf"AssemblyTypeName{_VALUE}(?P<name>UnityEngine\.(?P<type>{_TYPE}),\s+UnityEngine[\w.]*(?:,\s+\w+=[\w.]+)*)"
)
_HANDLER = re.compile(rf"(?:m_MethodName|functionName){_VALUE}({'|'.join(names.HANDLERS)})\b")
_CURVE = re.compile(
    r"attribute: (?P<field>\S+)\s+path:[^:]*?\sclassID: (?P<class>\d+)\s+script: (?P<script>\{fileID: 0\})"
)
_CURVE_CLASS = re.compile(r"classID: (\d+)(?=\s+script:)")
_ANY_TYPE = re.compile(rf"UnityEngine\.({_TYPE})\b")


def rebind(source: Source, renamed_handlers: Container[str]) -> None:
    _rebind_curves(source)
    followed = set()
    for event in _EVENT_TYPE.finditer(source.text):
        source.replace(*event.span("name"), f"Sabot.Sabot{event['type']}, {names.COMPONENT_ASSEMBLY}")
        followed.add(event.start("name"))
    for call in _HANDLER.finditer(source.text):
        if call[1] in renamed_handlers:
            source.replace(*call.span(1), names.HANDLERS[call[1]])
    for mention in _ANY_TYPE.finditer(source.text):
        if mention.start() not in followed:
            reason = f"{mention[0]} is named in data, such as a visual script, that was not migrated"
            source.note(mention.start(), reason)


def _rebind_curves(source: Source) -> None:
    followed = set()
    for curve in _CURVE.finditer(source.text):
        if name := names.COMPONENTS.get(int(curve["class"])):
            source.replace(*curve.span("field"), names.newest_path(name, curve["field"]))
            source.replace(*curve.span("class"), str(MONO_BEHAVIOUR))
            source.replace(*curve.span("script"), names.script_reference(name))
            followed.add(curve.start("class"))
    for curve in _CURVE_CLASS.finditer(source.text):
        if (name := names.COMPONENTS.get(int(curve[1]))) and curve.start(1) not in followed:
            source.note(curve.start(), f"this curve still animates a PhysX {name}; bind it again in Unity")
