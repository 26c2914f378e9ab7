"""The owner's review of what the guard holds back."""
