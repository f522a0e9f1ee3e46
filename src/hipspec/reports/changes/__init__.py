"""The report of what changed between two runs, for a terminal, a web page or a pull request."""
