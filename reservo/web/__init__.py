"""The pages: thin views over the assistant."""
