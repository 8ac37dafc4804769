"""Stubs of protos/webgrader/v1/reward.proto, written by protos/generate."""
