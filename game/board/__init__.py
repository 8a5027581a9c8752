"""The board as it is seen and touched: wood, pegs, marbles, rays and hit tests."""
