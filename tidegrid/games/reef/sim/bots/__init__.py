"""The computer commander, and the lesson that it plays along with."""
