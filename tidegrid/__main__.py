"""`python -m tidegrid`."""

from tidegrid.cli import main

main(prog_name="tidegrid")
