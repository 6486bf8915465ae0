"""What every part of the compiler shares, a folder for each subject."""
