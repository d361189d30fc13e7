"""Training the planner's classifiers from the examples. Not part of the installed package."""
