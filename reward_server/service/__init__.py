"""The gRPC front of the reward service."""
