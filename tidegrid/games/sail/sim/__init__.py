"""The rules of sailing. A point on the sea is the complex number x + zj."""
