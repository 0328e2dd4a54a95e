"""The puzzle itself: boards, positions, searches and proofs."""
