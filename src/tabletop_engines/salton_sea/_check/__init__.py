"""What makes a component set possible and a state coherent. No rule is consulted."""
