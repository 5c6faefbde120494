"""What is said and shown only of a deal of Belote or bela."""
