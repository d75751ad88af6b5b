"""Moves a Unity project from PhysX to Sabot. `plan` works out the changes, and `writing` makes them."""
