"""The service, client, trainer hooks and command line. Importing this package loads nothing else."""
