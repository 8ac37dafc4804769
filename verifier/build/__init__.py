"""Turns a project into plain files against one shared toolchain, and serves them with no network."""

from verifier.build.install import install_toolchain
from verifier.build.serve import serve_site
from verifier.build.site import Built, build_site
from verifier.build.toolchain import Toolchain

__all__ = ["Built", "Toolchain", "build_site", "install_toolchain", "serve_site"]
