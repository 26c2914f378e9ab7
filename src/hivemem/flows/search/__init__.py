"""Search: `query` checks the arguments, and `pipeline` runs the steps. Start reading there."""
