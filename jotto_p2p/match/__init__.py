"""A game or a run of rematches: local, hosted or joined. It wires peers to a terminal."""
