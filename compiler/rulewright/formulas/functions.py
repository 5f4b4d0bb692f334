"""Every function that a formula runs on, declared once: name, signature, wording and effects.

Each has an implementation of the same name in runtime/rules.py and web/runtime/rules.ts. One that
is `called` is checked against its signature, unless check/special.py has a rule of its own for it.
"""

from dataclasses import replace

from rulewright.formulas.kinds import BOOLEAN, DICE, INTEGER, NUMBER, NUMBERS, TEXT, list_of
from rulewright.i18n import N_
from rulewright.model.expressions import Call, Function, Node, Parameter, Tightness, Type

LOOSE, OR, AND, COMPARISON, SUM, PRODUCT, PHRASE, WORD = Tightness

_ANY = Parameter()
_LIST = Parameter(is_list=True)
_NUMBER_LIST = Parameter(("number", "integer"), is_list=True)
_TEST_LIST = Parameter(("boolean",), is_list=True)
_DICE = Parameter(("dice",))
_WHOLE = Parameter(("integer",))


def _number(tightness: Tightness) -> Parameter:
    return Parameter(NUMBERS, tightness=tightness)


_TERMS = (_number(SUM), _number(SUM))
_FACTORS = (_number(PRODUCT), _number(PHRASE))
_SIDES = (Parameter(tightness=SUM), Parameter(tightness=SUM))
_LOOKUP = (Parameter(("table",), tightness=WORD), Parameter(tightness=WORD))

# Operators.
ADD = Function("add", _TERMS, None, "{} + {}", SUM)
SUBTRACT = Function("subtract", (_number(SUM), _number(PRODUCT)), None, "{} − {}", SUM)
MULTIPLY = Function("multiply", _FACTORS, None, "{} × {}", PRODUCT)
DIVIDE = Function("divide", _FACTORS, NUMBER, "{} ÷ {}", PRODUCT)
FLOOR_DIVIDE = Function("floor_divide", _FACTORS, INTEGER, N_("{0} ÷ {1}, rounded down"), LOOSE)
MODULO = Function("modulo", _FACTORS, None, N_("the remainder of {0} ÷ {1}"), LOOSE)
POWER = Function(
    "power",
    (_number(WORD), _WHOLE._replace(tightness=WORD)),
    None,
    N_("{0} to the power of {1}"),
    PRODUCT,
)
NEGATE = Function("negate", (_number(WORD),), None, "−{}")
CONCAT = Function("concat", _SIDES, None, N_("{0} followed by {1}"), SUM, on_context=True)
CONTAINS = Function("contains", _SIDES, BOOLEAN, N_("{0} is in {1}"), COMPARISON)

# Numbers and lists.
FLOOR = Function("floor_", (_number(SUM),), INTEGER, N_("{0}, rounded down"), LOOSE, called="floor")
CEIL = Function("ceil_", (_number(SUM),), INTEGER, N_("{0}, rounded up"), LOOSE, called="ceil")
ABS = Function("abs_", (_number(PHRASE),), None, N_("the size of {0}"), called="abs")
MIN = Function("min_", (_NUMBER_LIST,), None, N_("the lowest of {0}"), called="min")
MAX = Function("max_", (_NUMBER_LIST,), None, N_("the highest of {0}"), called="max")
TOTAL = Function(
    "sum_",
    (Parameter(("number", "integer", "boolean"), is_list=True),),
    None,
    N_("the sum of {0}"),
    called="sum",
)
AVERAGE = Function("average", (_NUMBER_LIST,), NUMBER, N_("the average of {0}"))
LENGTH = Function("length", (_LIST,), INTEGER, N_("the number of {0}"), called="len")
ANY = Function("any_", (_TEST_LIST,), BOOLEAN, N_("any of {0}"), called="any")
ALL = Function("all_", (_TEST_LIST,), BOOLEAN, N_("all of {0}"), called="all")
SORTED = Function("sorted_", (_NUMBER_LIST,), None, N_("{0}, lowest first"), LOOSE, called="sorted")
REVERSED = Function("reversed_", (_LIST,), None, N_("{0}, last first"), LOOSE, called="reversed")
UNIQUE = Function("unique", (_LIST,), None, N_("{0}, without repeats"), LOOSE, called="unique")
MATCHES = Function(
    "matches",
    (_NUMBER_LIST,),
    list_of(INTEGER),
    N_("the sizes of the matching sets in {0}"),
    called="matches",
)
RANGE = Function(
    "range_",
    (_WHOLE,) * 3,
    list_of(INTEGER),
    N_("{0} up to but not including {1}"),
    OR,
    called="range",
    on_context=True,
)
ITEM = Function("item", (_LIST, _WHOLE), None, N_("item {1} (counting from 0) of {0}"))
SLICE = Function("slice_", (_LIST, _WHOLE, _WHOLE), None, N_("{0} (counting from 0)"), OR)
# Counts the work of going through a list.
EACH = Function("each", (_LIST,), on_context=True)

# Text.
AS_TEXT = Function("text", (_ANY,), TEXT, called="text")
JOIN = Function(
    "join",
    (_LIST, Parameter(("text",))),
    TEXT,
    N_("{0} joined by {1}"),
    SUM,
    called="join",
    on_context=True,
)
_TEXT = Parameter(("text",))
UPPER = Function("upper", (_TEXT,), TEXT, N_("{0}, in capitals"), LOOSE, called="upper")
LOWER = Function("lower", (_TEXT,), TEXT, N_("{0}, in small letters"), LOOSE, called="lower")
CAPITALIZE = Function("capitalize", (_TEXT,), TEXT, called="capitalize")
GENERATE = Function("generate", (_ANY,), TEXT, called="generate", on_context=True, rolls=True)
# A row's phrase may roll. Each has a twin for a text, which does not.
A = Function("a", (_ANY,), TEXT, N_("one {0}"), called="a", on_context=True, rolls=True)
COUNTED = Function(
    "counted", (_WHOLE, _ANY), TEXT, "{} × {}", called="counted", on_context=True, rolls=True
)
A_TEXT, COUNTED_TEXT = (replace(function, called="", rolls=False) for function in (A, COUNTED))

# Dice.
PICK = Function(
    "pick",
    (_ANY, _WHOLE),
    None,
    N_("{1} from {0} (no repeats)"),
    called="pick",
    on_context=True,
    rolls=True,
)
AS_DICE = Function(
    "dice", (Parameter(("text",)),), DICE, N_("the dice {0}"), called="dice", on_context=True
)
ROLL = Function(
    "roll", (_DICE,), INTEGER, N_("a roll of {0}"), called="roll", on_context=True, rolls=True
)
ROLL_ON = Function(
    "roll_on", (Parameter(("table",)),), None, N_("a roll on {0}"), on_context=True, rolls=True
)
ROLL_APART = replace(ROLL_ON, wording=N_("a roll on each column of {0}"))
FACES = Function(
    "faces",
    (_DICE,),
    list_of(INTEGER),
    N_("the faces of {0}"),
    called="faces",
    on_context=True,
    rolls=True,
)
MEAN = Function("mean", (_DICE,), NUMBER, N_("the average of {0}"), called="mean", on_context=True)

# Questions about odds. Each is a method of the plan that is made of its argument.
CHANCE = Function(
    "mean",
    (Parameter(tightness=OR),),
    NUMBER,
    N_("the chance that {0}"),
    LOOSE,
    "chance",
    asks=True,
)
EXPECTED = Function("mean", (_number(PHRASE),), NUMBER, N_("the average of {0}"), asks=True)
FREQUENCIES = Function("frequencies", (_number(PHRASE),), asks=True)

# Tables and grids.
ROWS = Function("rows", (Parameter(("table",)),))
AT = Function("at", _LOOKUP, None, N_("the {0} row for {1}"))
FIND = Function("find", _LOOKUP, None, N_("the {0} row for {1}"))
GRID_CELL = Function("grid_cell", (_ANY, _ANY), None, N_("{0} under {1}"))

# Values that may be unknown, or left out.
IS_KNOWN = Function("is_known", _SIDES[:1], BOOLEAN, N_("{0} is known"), COMPARISON, called="known")
KNOWN_VALUE = Function("known_value", (_ANY, _ANY), needs_known=True)
KNOWN_CELL = Function("known_cell", (_ANY, _ANY), needs_known=True)
KNOWN_GRID_CELL = Function(
    "known_grid_cell", (_ANY, _ANY), None, N_("{0} under {1}"), needs_known=True
)
KNOWN_GRID_CELLS = Function("known_grid_cells", (_ANY,))
PRESENT = Function("present", (_ANY, _ANY))
# A rule cell's result as its column declares it. The second argument is that column's key.
AS_DECLARED = Function("as_declared", (_ANY, _ANY), on_context=True)
REFUSE = Function("refuse", (_TEXT,), BOOLEAN)

FUNCTIONS = tuple(value for value in list(globals().values()) if isinstance(value, Function))
CALLABLE = {function.called: function for function in FUNCTIONS if function.called}


def call(function: Function, *arguments: Node, gives: Type | None = None) -> Call:
    return Call(gives or function.gives or arguments[0].type, arguments, function)
