"""What every feature builds its questions from: the record, the options, and the settings."""
