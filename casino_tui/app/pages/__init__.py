"""The lobby, and the pages and dialogs that are built from Textual's widgets."""
