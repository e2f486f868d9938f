"""The rules that each step runs, one subject to a module."""
