"""The trials: set maps, each with one twist and three medals."""
