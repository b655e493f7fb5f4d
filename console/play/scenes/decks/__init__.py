"""The family's own decks on the box: the list, a stick's files, and the preview before an import."""
