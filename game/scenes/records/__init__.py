"""Records: pictures of progress first, and then the tables."""
