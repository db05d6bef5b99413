"""Reaching the opponent: addresses, discovery, the handshake and the link."""
