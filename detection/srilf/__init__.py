"""Shape Regression with Incomplete Local Features (Sukno, Waddington and Whelan, 2012)."""
