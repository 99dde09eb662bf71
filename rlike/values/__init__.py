"""R's data model on NumPy.

Values are never changed once made: functions build new ones, which may share their arrays.
"""
