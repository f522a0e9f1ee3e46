"""Results and problems, shown in a terminal or written to a file. Text from cases and devices stays text."""
