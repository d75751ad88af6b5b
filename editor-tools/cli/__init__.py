"""The sabot command. Its options and output are public; these modules are not."""
