"""What an import refuses. docs/personas.md lists these."""

MOST_BYTES = 300_000_000  # Of all an import's files together, unpacked.
MOST_PARSED_BYTES = 30_000_000  # Of a file that is parsed whole, which takes many times its size.
MOST_WORKBOOK_BYTES = 100_000_000
MOST_YAML_BYTES = 2_000_000
MOST_FILES = 10_000
MOST_LINES = 5_000_000
MOST_EXAMPLES = 2_000_000
LONGEST_LINE = 100_000  # A paragraph, or a row.
LONGEST_EXAMPLE = 10_000
