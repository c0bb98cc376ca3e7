"""What the solver can tell a player: a winning line, and the move that lost a deal."""
