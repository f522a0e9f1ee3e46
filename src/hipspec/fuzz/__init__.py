"""Generates scenarios that nobody wrote, and saves those that fail as small, ordinary cases."""
