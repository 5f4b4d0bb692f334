"""What a worked example was given, cut down to what a reader needs."""

from rulewright.model.tables import Column, Value
from rulewright.runtime.values import UNKNOWN


def without_defaults(column: Column, value: Value) -> Value:
    """The cell with each record's fields left out where they only repeat their defaults."""
    if not column.fields or column.template or value is None or value is UNKNOWN:
        return value

    def trimmed(record: Value) -> Value:
        # The first field stays, so that every record has something to show.
        usual = (f.name for f in column.fields[1:] if not f.across and record[f.name] == f.default)
        return {**record, **dict.fromkeys(usual)}

    return tuple(map(trimmed, value)) if column.many else trimmed(value)
