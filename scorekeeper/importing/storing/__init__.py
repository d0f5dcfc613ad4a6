"""Put a file's games into a group, and take them out again."""
