"""What dreams leave behind: where each memory came from, and where each duplicate went."""
