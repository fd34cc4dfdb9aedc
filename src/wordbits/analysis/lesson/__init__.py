"""The live figures of the lesson."""
