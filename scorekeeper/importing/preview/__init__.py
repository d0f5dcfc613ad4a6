"""What a person is shown of a file before it is stored, and what they have answered."""
