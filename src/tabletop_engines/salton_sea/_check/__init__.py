"""What makes a component set possible and a state coherent. No rule is consulted."""

from .components import check_components
from .flow import check_flow
from .pieces import check_pieces

__all__ = ["check_components", "check_flow", "check_pieces"]
