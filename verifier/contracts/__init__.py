"""The versioned formats that the stages exchange and users keep."""
