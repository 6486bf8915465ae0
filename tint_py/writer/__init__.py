"""Writers turn legalised IR into a target format."""
