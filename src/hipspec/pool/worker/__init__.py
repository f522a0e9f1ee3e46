"""The process that loads a runtime and runs scenarios, and what it shares with its supervisor."""
