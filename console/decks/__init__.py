"""Cards and topics: the bundled decks, reading and writing people's own, and dealing."""
