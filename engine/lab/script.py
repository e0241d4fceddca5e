"""Other names for what `decision_tree` defines, kept for programs that import them from here."""

from .decision_tree import DecisionTree, misses_by_word

__all__ = ["Script", "misses_by_word"]

Script = DecisionTree
