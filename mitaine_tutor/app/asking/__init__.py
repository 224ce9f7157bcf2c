"""A question on screen: one module for each form that an answer takes."""
