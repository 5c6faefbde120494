"""Looking back on a deal: its overview, each trick, and another try at each moment."""
