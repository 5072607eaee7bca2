"""Rally's tracks: a course, dressed with the materials and props of a setting."""
