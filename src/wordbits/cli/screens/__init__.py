"""The interactive, full-screen views."""
