"""An expedition: seven battles, fought by formations that carry on from one to the next."""
