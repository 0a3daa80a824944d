"""Digits and photos: reading them, and comparing them by more than their pixels."""
