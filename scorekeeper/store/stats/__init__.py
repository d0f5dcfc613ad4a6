"""The games behind the statistics, and the cache of standings."""
