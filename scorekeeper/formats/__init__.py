"""The game file and the CSV export, to and from the core's values, without Flask or a database."""
