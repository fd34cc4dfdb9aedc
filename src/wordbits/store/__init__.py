"""What wordbits keeps on disk: SQLite files, and the cache."""
