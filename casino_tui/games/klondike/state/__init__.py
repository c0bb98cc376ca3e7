"""The rules, moves and view of Klondike."""
