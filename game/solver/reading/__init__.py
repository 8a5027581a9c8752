"""How a person solves: peg by peg, each by its simplest route."""
