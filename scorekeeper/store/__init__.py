"""Internal. The database: its models, its migrations, and the operations that own its transactions."""
