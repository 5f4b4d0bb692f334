"""How large a project's files may be. The runtime keeps the limits on dice and on formula work."""

FORMAT = 1
PACK_FORMAT = 1

FILE_BYTES = 20_000_000
# Of one pack, unzipped.
PACK_BYTES = 200_000_000
PACK_FILES = 10_000
NESTING = 32
# Characters that the aliases of one file may stand for.
ALIAS_CHARACTERS = 10_000_000
CELL_CHARACTERS = 100_000
NUMBER_CHARACTERS = 100
RANGE_END = 10_000_000_000
COLUMNS = 200
# Fields that all the uses of a game's named types may stand for.
FIELDS_OF_TYPES = 100_000
# Values in a default, with the defaults of its own fields filled in.
DEFAULT_VALUES = 500
# Cells in one table, counting each cell of a grid.
CELLS = 2_000_000
# Cells in a game that gets PDFs, and in one PDF. Typst needs about 18 KB of memory for each.
PRINTED_CELLS = 400_000
VOLUME_CELLS = 45_000
# The shortest and the longest side of a page, and of a card.
PAPER_MILLIMETRES = (100, 450)
CARD_MILLIMETRES = (40, 190)
# In one picture. Scaling it takes up to 16 bytes of memory for each pixel.
PICTURE_PIXELS = 120_000_000
PICTURE_BYTES = 100_000_000
PATTERN_SECONDS = 1.0
# Pasted into the editor at once.
PASTED_ROWS = 1_000

EXPRESSION_CHARACTERS = 4_000
EXPRESSION_NESTING = 40
# Lists and records inside each other in a formula's value.
VALUE_NESTING = 8
VALUE_PARTS = 2_000
# Formulas and computed columns that call each other.
CALL_DEPTH = 20
STEPS = 200
# Steps of work for all computed cells and examples, and what each of those adds to that.
WORK_IN_ALL = 3_000_000
WORK_FOR_EACH_RUN = 10_000
# For the odds that a supplement moves in one base.
WORK_OF_MOVED_ODDS = 2_000_000
