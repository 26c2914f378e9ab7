"""Scoring, as pure functions that both backends share."""
