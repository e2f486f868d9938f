"""The download: Tidegrid with its own Python, as a folder for one system."""
