"""Every column type. A new one is a class in this package, and its entry in `TYPES`."""

from collections.abc import Mapping

from rulewright.columns.types.choices import BooleanType, ChoiceType, RefType, TableType
from rulewright.columns.types.compounds import RecordType, ResultType, RuleType
from rulewright.columns.types.numbers import (
    DiceType,
    IntegerType,
    MeasureType,
    NumberType,
    RangeType,
    ThresholdType,
    WeightType,
)
from rulewright.columns.types.texts import ImageType, MarkdownType, PhraseType, TextType
from rulewright.model.columns import ColumnType

TEXT, MARKDOWN, INTEGER, NUMBER, RESULT = (
    TextType(),
    MarkdownType(),
    IntegerType(),
    NumberType(),
    ResultType(),
)
TYPES: Mapping[str, ColumnType] = {
    kind.name: kind
    for kind in (
        *(TEXT, MARKDOWN, INTEGER, NUMBER, BooleanType(), DiceType(), ChoiceType()),
        *(RefType(), TableType(), RecordType(), RangeType(), ThresholdType()),
        *(ImageType(), MeasureType(), PhraseType(), WeightType(), RuleType(), RESULT),
    )
}
