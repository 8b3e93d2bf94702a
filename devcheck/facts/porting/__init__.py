"""What code assumes of its platform, read only for a target where that may not hold."""
