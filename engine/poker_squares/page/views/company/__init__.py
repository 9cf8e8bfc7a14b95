"""The parts that show other players. They are imported when first wanted, not at start-up."""
