"""Files on disk: archives, migrations, save slots and atomic writes."""
