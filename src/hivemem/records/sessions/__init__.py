"""Conversations: sessions, their messages, and the turns remembered from them."""
