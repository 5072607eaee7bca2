"""What people make their own levels from: the Tiled project, and Raid's paintbox and starter."""
