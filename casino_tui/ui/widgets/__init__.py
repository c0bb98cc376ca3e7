"""The parts that screens are painted from. Each paints a view, and holds no state."""
