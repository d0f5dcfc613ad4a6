"""The third stage: arithmetic chooses among the readings, and doubts what it cannot prove."""
