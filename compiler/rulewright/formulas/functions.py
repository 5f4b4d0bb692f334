"""Every function that a formula runs on, declared once: name, signature, wording and effects.

Each has an implementation of the same name in runtime/rules.py and runtime/rules.js. One that is
`called` is checked against its signature, unless check/special.py has a rule of its own for it.
"""

from dataclasses import replace

from rulewright.formulas.kinds import BOOLEAN, DICE, INTEGER, NUMBER, NUMBERS, TEXT, list_of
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
FLOOR_DIVIDE = Function("floor_divide", _FACTORS, INTEGER, "{} ÷ {}, rounded down", LOOSE)
MODULO = Function("modulo", _FACTORS, None, "the remainder of {} ÷ {}", LOOSE)
POWER = Function(
    "power",
    (_number(WORD), _WHOLE._replace(tightness=WORD)),
    None,
    "{} to the power of {}",
    PRODUCT,
)
NEGATE = Function("negate", (_number(WORD),), None, "−{}")
CONCAT = Function("concat", _SIDES, None, "{} followed by {}", SUM, on_run=True)
CONTAINS = Function("contains", _SIDES, BOOLEAN, "{} is in {}", COMPARISON)

# Numbers and lists.
FLOOR = Function("floored", (_number(SUM),), INTEGER, "{}, rounded down", LOOSE, called="floor")
CEIL = Function("ceiled", (_number(SUM),), INTEGER, "{}, rounded up", LOOSE, called="ceil")
ABS = Function("absolute", (_number(PHRASE),), None, "the size of {}", called="abs")
MIN = Function("least", (_NUMBER_LIST,), None, "the lowest of {}", called="min")
MAX = Function("most", (_NUMBER_LIST,), None, "the highest of {}", called="max")
TOTAL = Function(
    "total",
    (Parameter(("number", "integer", "boolean"), is_list=True),),
    None,
    "the sum of {}",
    called="sum",
)
AVERAGE = Function("average", (_NUMBER_LIST,), NUMBER, "the average of {}")
LENGTH = Function("length", (_LIST,), INTEGER, "the number of {}", called="len")
ANY = Function("some", (_TEST_LIST,), BOOLEAN, "any of {}", called="any")
ALL = Function("every", (_TEST_LIST,), BOOLEAN, "all of {}", called="all")
SORTED = Function("rising", (_NUMBER_LIST,), None, "{}, lowest first", LOOSE, called="sorted")
REVERSED = Function("backwards", (_LIST,), None, "{}, last first", LOOSE, called="reversed")
UNIQUE = Function("unique", (_LIST,), None, "{}, without repeats", LOOSE, called="unique")
MATCHES = Function(
    "matches",
    (_NUMBER_LIST,),
    list_of(INTEGER),
    "the sizes of the matching sets in {}",
    called="matches",
)
RANGE = Function(
    "span",
    (_WHOLE,) * 3,
    list_of(INTEGER),
    "{} up to but not including {}",
    OR,
    called="range",
    on_run=True,
)
ITEM = Function("item", (_LIST, _WHOLE), None, "item {1} (counting from 0) of {0}")
SLICE = Function("part", (_LIST, _WHOLE, _WHOLE), None, "{} (counting from 0)", OR)
# Counts the work of going through a list.
EACH = Function("each", (_LIST,), on_run=True)

# Text.
AS_TEXT = Function("text", (_ANY,), TEXT, called="text")
JOIN = Function(
    "join", (_LIST, Parameter(("text",))), TEXT, "{} joined by {}", SUM, called="join", on_run=True
)
_TEXT = Parameter(("text",))
UPPER = Function("upper", (_TEXT,), TEXT, "{}, in capitals", LOOSE, called="upper")
LOWER = Function("lower", (_TEXT,), TEXT, "{}, in small letters", LOOSE, called="lower")
CAPITALIZE = Function("capitalize", (_TEXT,), TEXT, called="capitalize")
GENERATE = Function("generate", (_ANY,), TEXT, called="generate", on_run=True, rolls=True)

# Dice.
PICK = Function(
    "pick",
    (_ANY, _WHOLE),
    None,
    "{1} from {0} (no repeats)",
    called="pick",
    on_run=True,
    rolls=True,
)
AS_DICE = Function("dice", (Parameter(("text",)),), DICE, "the dice {}", called="dice", on_run=True)
ROLL = Function("roll", (_DICE,), INTEGER, "a roll of {}", called="roll", on_run=True, rolls=True)
ROLL_ON = Function(
    "roll_on", (Parameter(("table",)),), None, "a roll on {}", on_run=True, rolls=True
)
ROLL_APART = replace(ROLL_ON, wording="a roll on each column of {}")
FACES = Function(
    "faces", (_DICE,), list_of(INTEGER), "the faces of {}", called="faces", on_run=True, rolls=True
)
MEAN = Function("mean", (_DICE,), NUMBER, "the average of {}", called="mean", on_run=True)

# Questions about odds. Each is a method of the plan that is made of its argument.
CHANCE = Function(
    "mean", (Parameter(tightness=OR),), NUMBER, "the chance that {}", LOOSE, "chance", asks=True
)
EXPECTED = Function("mean", (_number(PHRASE),), NUMBER, "the average of {}", asks=True)
WAYS = Function("ways", (_number(PHRASE),), asks=True)

# Tables and grids.
ROWS = Function("rows", (Parameter(("table",)),))
AT = Function("at", _LOOKUP, None, "the {} row for {}")
FIND = Function("find", _LOOKUP, None, "the {} row for {}")
GRID_CELL = Function("grid_cell", (_ANY, _ANY), None, "{} under {}")

# Values that may be unknown, or left out.
IS_KNOWN = Function("is_known", _SIDES[:1], BOOLEAN, "{} is known", COMPARISON, called="known")
KNOWN_VALUE = Function("known_value", (_ANY, _ANY), needs_known=True)
KNOWN_CELL = Function("known_cell", (_ANY, _ANY), needs_known=True)
KNOWN_GRID_CELL = Function("known_grid_cell", (_ANY, _ANY), None, "{} under {}", needs_known=True)
KNOWN_GRID_CELLS = Function("known_grid_cells", (_ANY,))
PRESENT = Function("present", (_ANY, _ANY))
REFUSE = Function("refuse", (_TEXT,), BOOLEAN)

FUNCTIONS = tuple(value for value in list(globals().values()) if isinstance(value, Function))
CALLABLE = {function.called: function for function in FUNCTIONS if function.called}


def call(function: Function, *arguments: Node, gives: Type | None = None) -> Call:
    return Call(gives or function.gives or arguments[0].type, arguments, function)
