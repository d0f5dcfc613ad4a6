"""The pages that rename, merge and archive players."""
