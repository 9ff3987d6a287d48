"""Tilting-board marble mazes: make them, prove them, and step thousands at once."""

from ._native import TICKS_PER_SECOND, VERSION, Error
from .batch import STATE_FIELDS, Batch, Snapshot
from .level import Graph, Level, LevelWarning, Proof
from .making import from_code, from_tiles, generate, load

__version__ = VERSION
__all__ = [
    "STATE_FIELDS", "TICKS_PER_SECOND", "Batch", "Error", "Graph", "Level", "LevelWarning", "Proof",
    "Snapshot", "from_code", "from_tiles", "generate", "load",
]

# Gymnasium imports this package to find "roulis:Roulis/Marble-v0", which does nothing if it is imported
# already. So the environment has to be registered now.
try:
    import gymnasium as _gymnasium
except ImportError:
    pass
else:
    _gymnasium.register("Roulis/Marble-v0", entry_point="roulis.environment:MarbleEnv",
                        vector_entry_point="roulis.environment:MarbleVectorEnv")
