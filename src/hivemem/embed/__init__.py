"""Embedders. Each loads its libraries when it first embeds, so importing them is cheap."""
